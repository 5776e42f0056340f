import type { ReactElement } from 'react';
import { Search } from '../icons/lucide.tsx';

/** A browser puts the cursor in a field that the address names. A page has one such box at most. */
export const SEARCH_BOX_ID = 'search-box';

interface SearchBoxProps {
  label: string;
  placeholder: string;
}

/** The `q` field of a form that `useAddressForm` looks after. */
export function SearchBox({ label, placeholder }: SearchBoxProps): ReactElement {
  return (
    <div className="field search-box">
      <label className="field-label" htmlFor={SEARCH_BOX_ID}>
        {label}
      </label>
      <div className="search-box-control">
        <Search />
        <input
          id={SEARCH_BOX_ID}
          className="input"
          type="search"
          name="q"
          placeholder={placeholder}
          maxLength={200}
          enterKeyHint="search"
          spellCheck={false}
        />
      </div>
    </div>
  );
}
