import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../api";
import { spendGesture } from "../gesture";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** Loads when the component appears, and again whenever `key` changes. It does not wait for the page to be painted. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}

interface Progress {
  busy: boolean;
  complaint?: string;
}

export interface Task<Input extends unknown[]> extends Progress {
  run: (...input: Input) => void;
  /** Forgets the complaint. */
  dismiss: () => void;
}

/** For work that may fail and be tried again. */
export function useTask<Input extends unknown[]>(work: (...input: Input) => Promise<void>): Task<Input> {
  const [state, setState] = useState<Progress>({ busy: false });
  const run = (...input: Input): void => {
    spendGesture();
    setState({ busy: true });
    work(...input).then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, complaint: messageOf(error) }),
    );
  };
  return { ...state, run, dismiss: () => setState({ busy: false }) };
}

export interface Submission extends Progress {
  submit: (event?: Event) => void;
}

/** As `useTask`, for a form. */
export function useSubmission(work: () => Promise<void>): Submission {
  const { run, ...progress } = useTask(work);
  const submit = (event?: Event): void => {
    event?.preventDefault();
    run();
  };
  return { ...progress, submit };
}
