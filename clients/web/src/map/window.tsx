// A camera's window on a sheet. The table, the replay, the editor and the campaign each draw in one.
import type { ComponentChildren, CSSProperties, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../protocol";
import { classes } from "../words";
import { sheetOf } from "./border";
import type { Camera } from "./camera";
import { lookAbout } from "./camera-keys";
import type { Gestures } from "./gestures";

interface Props {
  camera: Camera;
  table: View["table"];
  gestures: Gestures;
  label: string;
  description?: string;
  /** Classes for the window. */
  look?: string;
  /** For a caller that needs the window's element. */
  element?: RefObject<HTMLDivElement | null>;
  /** Without it, the arrows pan. */
  onKey?: (event: KeyboardEvent) => void;
  onRightClick?: () => void;
  /** The layers. They are not drawn until the window has a size. */
  children: ComponentChildren;
}

function useFraming({ camera, table, element: given }: Props): RefObject<HTMLDivElement | null> {
  const own = useRef<HTMLDivElement>(null);
  const element = given ?? own;
  useLayoutEffect(() => {
    const frame = (): void =>
      camera.frame(sheetOf(table), [element.current?.clientWidth ?? 0, element.current?.clientHeight ?? 0]);
    const observer = new ResizeObserver(frame);
    observer.observe(element.current ?? document.body);
    frame();
    return () => observer.disconnect();
  }, [camera, table]);
  return element;
}

function sheetStyle({ camera, table }: Props): CSSProperties {
  const { scale, drawnScale } = camera.state;
  const { left, top, width, height } = sheetOf(table);
  const [x, y] = camera.toWindow([left, top]);
  return {
    width: `${width * drawnScale}px`,
    height: `${height * drawnScale}px`,
    transform: `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale / drawnScale})`,
  };
}

/** Its caller follows the camera, since the layers depend on the scale too. */
export function MapWindow(props: Props): VNode {
  const { camera, gestures, label, description, look, onKey, onRightClick, children } = props;
  const { drawnScale, gliding } = camera.state;
  const element = useFraming(props);
  const rightClick = (event: MouseEvent): void => {
    event.preventDefault();
    onRightClick?.();
  };
  return (
    <div
      ref={element}
      class={classes("window", look)}
      role="application"
      aria-label={label}
      aria-description={description}
      tabindex={0}
      onPointerDown={(event) => gestures.down(event)}
      onPointerMove={(event) => gestures.move(event)}
      onPointerUp={(event) => gestures.up(event)}
      onPointerCancel={(event) => gestures.cancel(event)}
      onPointerLeave={(event) => gestures.leave(event)}
      onWheel={(event) => gestures.wheel(event)}
      onContextMenu={onRightClick && rightClick}
      onKeyDown={onKey ?? ((event) => lookAbout(camera, event))}
    >
      {drawnScale > 0 && (
        <div class={classes("layers", gliding && "gliding")} style={sheetStyle(props)}>
          {children}
        </div>
      )}
    </div>
  );
}
