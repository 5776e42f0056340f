import { type ReactElement, useState } from 'react';
import type { Period } from '../../../api/inbox.ts';
import { useAdmin } from '../../frame/context.ts';
import { SelectField, TextField } from '../../ui/Field.tsx';

const OTHER = 'Other dates';

function periodsOn(today: string): Record<string, Period> {
  const [year = 0, month = 0] = today.split('-').map(Number);
  const dayOf = (monthsAgo: number, day: number): string =>
    new Date(Date.UTC(year, month - 1 - monthsAgo, day)).toISOString().slice(0, 10);
  return {
    'All time': { from: undefined, to: undefined },
    'This month': { from: dayOf(0, 1), to: dayOf(-1, 0) },
    'Last month': { from: dayOf(1, 1), to: dayOf(0, 0) },
    'This year': { from: `${year}-01-01`, to: `${year}-12-31` },
    'Last year': { from: `${year - 1}-01-01`, to: `${year - 1}-12-31` },
  };
}

export function PeriodFields({ from, to, onChange }: Period & { onChange: (period: Period) => void }): ReactElement {
  const periods = Object.entries(periodsOn(useAdmin().today));
  const [wantsDates, setWantsDates] = useState(false);
  const [named] = periods.find(([, period]) => period.from === from && period.to === to) ?? [];
  const chosen = wantsDates || !named ? OTHER : named;
  const choices = [...periods.map(([name]) => name), OTHER].map((name) => ({ value: name, label: name }));

  function choose(name: string): void {
    const [, period] = periods.find(([each]) => each === name) ?? [];
    setWantsDates(!period);
    if (period) onChange(period);
  }

  // Left to the browser, which reports a year as 0002, 0020 and 0202 on the way to 2025.
  function date(label: string, end: keyof Period, value: string | undefined): ReactElement {
    function typed(day: string): void {
      setWantsDates(true);
      if (!day.startsWith('0')) onChange({ [end]: day });
    }
    return <TextField label={label} type="date" max="9999-12-31" defaultValue={value} onChange={typed} />;
  }

  return (
    <>
      <SelectField label="Period" choices={choices} value={chosen} onChange={choose} />
      {chosen === OTHER && (
        <div className="inbox-dates">
          {date('From', 'from', from)}
          {date('To', 'to', to)}
        </div>
      )}
    </>
  );
}
