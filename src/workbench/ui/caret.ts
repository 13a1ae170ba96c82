import { type RefObject, useLayoutEffect } from 'react';

let loose: { place: string; start: number; end: number } | undefined;

/** Gives the focus to the box that is about to be drawn for a place. */
export function focusNext(place: string, start = -1, end = start): void {
  loose = { place, start, end };
}

/** When a text's box is drawn again elsewhere, the focus and the caret go with it, before another key can be pressed. */
export function useCaret(place: string, within: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const box = within.current?.querySelector('textarea');
    if (!box) return;
    if (loose?.place === place) {
      box.focus();
      box.setSelectionRange(loose.start, loose.end);
      loose = undefined;
    }
    return () => {
      if (document.activeElement !== box) return;
      focusNext(place, box.selectionStart, box.selectionEnd);
      const left = loose;
      queueMicrotask(() => {
        if (loose === left) loose = undefined;
      });
    };
  }, [place, within]);
}
