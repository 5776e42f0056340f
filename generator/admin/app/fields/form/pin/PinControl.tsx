import { lazy, type ReactElement } from 'react';
import type { FieldDescription, Position } from '../../../../../../templates/kit/description.ts';
import { ErrorBoundary } from '../../../frame/ErrorBoundary.tsx';
import { Button } from '../../../ui/Button.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { MapPin } from '../../../ui/icons.ts';
import { useEditor } from '../context.ts';
import { Controls, Fold } from '../Fields.tsx';
import { asText, asValues, type Path, valueIn } from '../values.ts';
import type { Point } from './PinDialog.tsx';

const PinDialog = lazy(() => import('./PinDialog.tsx'));

/** About a metre. */
const DECIMALS = 5;

interface PinControlProps {
  position: Position;
  /** Those that `position` names. */
  fields: FieldDescription[];
  /** Of the group. */
  path: Path;
}

export function PinControl({ position, fields, path }: PinControlProps): ReactElement {
  const { values, setValue } = useEditor();
  const group = asValues(valueIn(values, path));
  const [lat, lng] = [position.latitude, position.longitude].map((name) => Number(asText(group[name]) || Number.NaN));
  const pin = Number.isFinite(lat) && Number.isFinite(lng) ? ({ lat, lng } as Point) : undefined;
  const isApproximate = position.approximate !== undefined && group[position.approximate] === true;

  function place(point: Point | undefined): void {
    setValue([...path, position.latitude], point?.lat.toFixed(DECIMALS) ?? '');
    setValue([...path, position.longitude], point?.lng.toFixed(DECIMALS) ?? '');
    if (position.approximate) setValue([...path, position.approximate], false);
  }

  const dialog = (onClose: () => void): ReactElement => (
    <ErrorBoundary>
      <PinDialog pin={pin} words={Object.values(group).map(asText)} onPlace={place} onClose={onClose} />
    </ErrorBoundary>
  );
  return (
    <fieldset className="legend-set stack">
      <legend>Pin on the map</legend>
      <p className="field-hint" role="status">
        {!pin && 'No pin has been placed.'}
        {pin && (isApproximate ? 'The pin is at the city’s centre.' : `The pin is at ${pin.lat}, ${pin.lng}.`)}
      </p>
      <div className="cluster">
        <DialogButton icon={MapPin} dialog={dialog}>
          {pin ? 'Move the pin' : 'Place the pin'}
        </DialogButton>
        {pin && (
          <Button tone="quiet" onPress={() => place(undefined)}>
            Remove the pin
          </Button>
        )}
      </div>
      <Fold title="Type the position" paths={fields.map(({ name }) => [...path, name])}>
        <Controls fields={fields} path={path} />
      </Fold>
    </fieldset>
  );
}
