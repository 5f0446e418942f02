import './checklists.css';
import type { Control } from '@precinct/shared-ui';
import { Button, Checkbox } from 'antd';
import { type PointerEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';

const WIDTH = 720;
const HEIGHT = 270;
const INK = '#1b2330';
/** In pixels of line. A tap or a slip of the finger is no signature. */
const LEAST_INK = 40;

/** Its value is one PNG. Someone who cannot draw has their typed name written for them. */
export function SignaturePad({ id, signer, onChange }: Control<File[]> & { signer: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const lastPoint = useRef<[number, number]>(undefined);
  const inkLength = useRef(0);
  const [isTyped, setTyped] = useState(false);
  const pen = (): CanvasRenderingContext2D | undefined => canvas.current?.getContext('2d') ?? undefined;

  // Not `toBlob`, whose answer could come after a Clear or a Save.
  function publish(): void {
    const bytes = atob(canvas.current?.toDataURL('image/png').split(',')[1] ?? '');
    const png = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    onChange?.([new File([png], 'signature.png', { type: 'image/png' })]);
  }

  function clear(): void {
    pen()?.clearRect(0, 0, WIDTH, HEIGHT);
    inkLength.current = 0;
    onChange?.([]);
  }

  const writeName = useEffectEvent((name: string) => {
    const context = pen();
    if (!context || name === '') return clear();
    context.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(context, { font: 'italic 72px serif', fillStyle: INK, textAlign: 'center' });
    context.fillText(name, WIDTH / 2, HEIGHT / 2 + 24, WIDTH - 48);
    publish();
  });
  useEffect(() => {
    if (isTyped) writeName(signer);
  }, [isTyped, signer]);

  function drawTo({ currentTarget, clientX, clientY }: PointerEvent<HTMLCanvasElement>): void {
    const context = pen();
    if (!context) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const to: [number, number] = [((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height];
    Object.assign(context, { lineWidth: 5, lineCap: 'round', strokeStyle: INK });
    const from = lastPoint.current ?? to;
    inkLength.current += Math.hypot(to[0] - from[0], to[1] - from[1]);
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...to);
    context.stroke();
    lastPoint.current = to;
  }

  function begin(event: PointerEvent<HTMLCanvasElement>): void {
    if (isTyped || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drawTo(event);
  }

  function end(): void {
    if (lastPoint.current && inkLength.current >= LEAST_INK) publish();
    lastPoint.current = undefined;
  }

  function restart(typed: boolean): void {
    if (!typed) clear();
    setTyped(typed);
  }

  return (
    <div id={id} className="signature-pad">
      <canvas
        ref={canvas}
        width={WIDTH}
        height={HEIGHT}
        role="img"
        aria-label="Space to sign in, with a finger or the mouse"
        onPointerDown={begin}
        onPointerMove={(event) => lastPoint.current && drawTo(event)}
        onPointerUp={end}
        onPointerCancel={end}
      />
      <Checkbox checked={isTyped} onChange={({ target }) => restart(target.checked)}>
        Sign with the typed name
      </Checkbox>
      <Button size="small" onClick={() => restart(false)}>
        Clear
      </Button>
    </div>
  );
}
