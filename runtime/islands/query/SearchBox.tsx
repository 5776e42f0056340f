import { type ReactElement, useId } from 'react';
import { Search } from '../icons/lucide.tsx';

interface SearchBoxProps {
  label: string;
  placeholder: string;
}

/** The `q` field of a form that `useAddressForm` looks after. */
export function SearchBox({ label, placeholder }: SearchBoxProps): ReactElement {
  const id = useId();
  return (
    <div className="field search-box">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <div className="search-box-control">
        <Search />
        <input
          id={id}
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
