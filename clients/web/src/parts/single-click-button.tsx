import type { ButtonHTMLAttributes, VNode } from "preact";
import { pressedByTouch } from "../gesture";

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> & { onClick: (event: MouseEvent) => void };

/** It ignores the second half of a double click, which may be meant for the button whose place it has just taken. */
export function SingleClickButton({ onClick, ...attributes }: Props): VNode {
  const click = (event: MouseEvent): void => {
    if (event.detail <= 1 || pressedByTouch()) {
      onClick(event);
    }
  };
  return <button type="button" {...attributes} onClick={click} />;
}
