import type { ReactElement } from 'react';
import { fold } from '../../../../runtime/shared/text/fold.ts';
import { Search } from './icons.ts';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactElement {
  return (
    <label className="search-box">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

/** Every typed word is somewhere in the text, whatever its accents and capitals. */
export function matches(text: string, typed: string): boolean {
  const folded = fold(text);
  return fold(typed)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
