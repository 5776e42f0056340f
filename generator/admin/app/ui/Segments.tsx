import type { ReactElement, ReactNode } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import './Segments.css';

interface SegmentsProps<Chosen extends string> {
  label: string;
  choices: readonly { value: Chosen; label: ReactNode }[];
  value: Chosen;
  onChange: (value: Chosen) => void;
}

/** A row of choices that changes what is on show, such as a filter. */
export function Segments<Chosen extends string>({
  label,
  choices,
  value,
  onChange,
}: SegmentsProps<Chosen>): ReactElement {
  return (
    <RadioGroup
      className="segments"
      aria-label={label}
      orientation="horizontal"
      value={value}
      onChange={(chosen) => onChange(chosen as Chosen)}
    >
      {choices.map((choice) => (
        <Radio key={choice.value} value={choice.value}>
          {choice.label}
        </Radio>
      ))}
    </RadioGroup>
  );
}
