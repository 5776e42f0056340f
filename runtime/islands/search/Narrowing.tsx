import { type ReactElement, type ReactNode, useId } from 'react';
import type { Answer, Hit } from '../../shared/search/engine.ts';

export type Choices = Record<'kind' | 'year', string>;

/** A year counts only along with a kind that has years, since its menu shows only then. */
export function narrowed({ hits, exact }: Answer, { kind, year }: Choices): Answer {
  const isChosen = (hit: Hit): boolean => !kind || (hit.kind === kind && (!year || !hit.year || hit.year === year));
  return { hits: hits.filter(isChosen), exact: hits.slice(0, exact).filter(isChosen).length };
}

interface MenuProps {
  name: keyof Choices;
  label: string;
  all: string;
  /** One for each result. */
  values: string[];
  chosen: string;
}

function Menu({ name, label, all, values, chosen }: MenuProps): ReactElement {
  const id = useId();
  const options = [...new Set([...values, chosen])].filter(Boolean).sort();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" name={name} defaultValue={chosen}>
        <option value="">{all}</option>
        {(name === 'year' ? options.reverse() : options).map((value) => (
          <option key={value} value={value}>{`${value} (${values.filter((each) => each === value).length})`}</option>
        ))}
      </select>
    </div>
  );
}

export function Narrowing({ hits, chosen }: { hits: readonly Hit[]; chosen: Choices }): ReactNode {
  if (hits.length === 0 && !chosen.kind) return null;
  const years = hits.flatMap(({ kind, year }) => (kind === chosen.kind && year ? [year] : []));
  return (
    <div className="search-narrowing">
      <Menu name="kind" label="Kind" all="Everything" values={hits.map(({ kind }) => kind)} chosen={chosen.kind} />
      {years.length > 0 && <Menu name="year" label="Year" all="All years" values={years} chosen={chosen.year} />}
    </div>
  );
}
