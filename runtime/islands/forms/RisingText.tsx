import type { ReactElement } from 'react';

const DELAY_PER_LETTER = 50;

/** A heading whose letters rise one after another. For the browser only: the site's policy blocks `style` in HTML. */
export function RisingText({ text }: { text: string }): ReactElement {
  // Letters are grouped by word, so that a narrow screen never breaks a line inside one.
  const words = Array.from(text.matchAll(/\S+\s*/g), ({ 0: word, index: start }) => ({
    start,
    letters: Array.from(word, (letter, offset) => ({ letter, place: start + offset })),
  }));
  return (
    <h3 className="rising-text" aria-label={text}>
      {words.map(({ start, letters }) => (
        <span key={start} className="rising-word" aria-hidden="true">
          {letters.map(({ letter, place }) => (
            <span key={place} className="rising-letter" style={{ animationDelay: `${place * DELAY_PER_LETTER}ms` }}>
              {letter}
            </span>
          ))}
        </span>
      ))}
    </h3>
  );
}
