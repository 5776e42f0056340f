import * as lucide from 'lucide';
import { type DragEvent, memo, type ReactElement, useMemo, useRef, useState } from 'react';
import { icon } from '../../../../../runtime/islands/icons/lucide.tsx';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import type { FieldDescription, Values } from '../../../../../templates/kit/description.ts';
import { useAdmin } from '../../frame/context.ts';
import { Button } from '../../ui/Button.tsx';
import { ArrowLeft, ArrowRight, type IconComponent, Trash2, Upload } from '../../ui/icons.ts';
import { toast } from '../../ui/toasts.tsx';
import { type ControlProps, firstOfKind, useEditor } from '../form/context.ts';
import { Labelled } from '../form/Fields.tsx';
import { asList, asText, asValues, idOf, startsWith } from '../form/values.ts';
import { ChooseFiles, ChooseFolder, DropArea } from './DropArea.tsx';
import { Progress } from './Progress.tsx';
import { megabytes } from './UploadQueue.ts';
import { useAlbumUploads } from './use-uploads.ts';

const Star = icon(lucide.Star);
const DRAGGED = 'application/x-album-photo';

/** Each takes the photo's file name, and stays the same function, so that typing under one photo redraws no other. */
export interface PhotoActions {
  move(name: string, to: number): void;
  write(name: string, field: string, text: string): void;
  remove(name: string): void;
  makeCover(name: string): void;
}

interface PhotoCardProps {
  /** Of the card, and the start of its inputs' ids. */
  id: string;
  /** The photo's path as JSON, by which the form knows which photo is being typed under. */
  path: string;
  photo: Values;
  index: number;
  isLast: boolean;
  thumbnail: string | undefined;
  /** Missing when the record has no cover. */
  isCover: boolean | undefined;
  problem: string | undefined;
  words: FieldDescription[];
  actions: PhotoActions;
}

const PhotoCard = memo(function PhotoCard(props: PhotoCardProps): ReactElement {
  const { id, path, photo, index, isLast, thumbnail, isCover, problem, words, actions } = props;
  const [name, title] = [asText(photo.file), `photo ${index + 1}`];
  const [isTarget, setTarget] = useState(false);
  const [typedPlace, setTypedPlace] = useState<string>();

  function goToPlace(): void {
    setTypedPlace(undefined);
    if (typedPlace) actions.move(name, Number(typedPlace) - 1);
  }

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED)) return;
    event.preventDefault();
    setTarget(true);
  }

  function drop({ dataTransfer }: DragEvent): void {
    setTarget(false);
    if (dataTransfer.types.includes(DRAGGED)) actions.move(dataTransfer.getData(DRAGGED), index);
  }

  /** Not `disabled` at either end, which would drop the focus of someone who has just moved a photo there. */
  const tool = (label: string, Icon: IconComponent, onClick: () => void, state = {}): ReactElement => (
    <button type="button" className="icon-button" aria-label={label} title={label} onClick={onClick} {...state}>
      <Icon />
    </button>
  );

  return (
    <li
      className="photo-card stack"
      data-path={path}
      data-target={isTarget || undefined}
      onDragOver={hover}
      onDragLeave={() => setTarget(false)}
      onDrop={drop}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the arrows below do the same without a pointer */}
      <div className="photo-face" draggable onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, name)}>
        <img src={thumbnail} alt={name} title={name} loading="lazy" draggable={false} />
        {isCover && <span className="photo-cover">Cover</span>}
      </div>
      <input
        className="photo-place"
        aria-label={`Place of ${title}`}
        title="Type a number to move it there"
        inputMode="numeric"
        value={typedPlace ?? index + 1}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTypedPlace(target.value.replace(/\D/g, ''))}
        onKeyDown={({ key }) => key === 'Enter' && goToPlace()}
        onBlur={goToPlace}
      />
      <div className="photo-tools">
        {tool(`Move ${title} earlier`, ArrowLeft, () => actions.move(name, index - 1), {
          'aria-disabled': index === 0,
        })}
        {tool(`Move ${title} later`, ArrowRight, () => actions.move(name, index + 1), { 'aria-disabled': isLast })}
        {isCover !== undefined &&
          tool(`Make ${title} the cover`, Star, () => actions.makeCover(name), { 'aria-pressed': isCover })}
        {tool(`Remove ${title}`, Trash2, () => actions.remove(name))}
      </div>
      {words.map((field) => (
        <label key={field.name} className="photo-words">
          <span aria-hidden="true">{field.label}</span>
          <textarea
            className="input"
            rows={1}
            aria-describedby={problem && `${id}-problem`}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            id={`${id}-${field.name}`}
            aria-label={`${field.label} of ${title}`}
            autoComplete="off"
            value={asText(photo[field.name])}
            onChange={({ target }) => actions.write(name, field.name, target.value.replaceAll('\n', ' '))}
          />
        </label>
      ))}
      {problem && (
        <p id={`${id}-problem`} className="photo-words problem-error">
          {problem}
        </p>
      )}
    </li>
  );
});

export function AlbumControl({ field, path, value, onChange }: ControlProps): ReactElement {
  const [editor, { limits }] = [useEditor(), useAdmin()];
  const { setValue } = editor;
  const photos = asList(value).map(asValues);
  const id = idOf(path);
  const { queue, take } = useAlbumUploads(photos, onChange, id);
  const [announcement, announce] = useState('');
  const coverField = firstOfKind(editor, 'image')?.name;
  const cover = coverField && (asText(editor.values[coverField]) || asText(photos[0]?.file));
  const thumbnails = new Map(editor.files.map(({ name, thumbnail }) => [name.toLowerCase(), thumbnail]));
  const latest = useRef(photos);
  latest.current = photos;

  const words = useMemo(
    () =>
      'item' in field && 'fields' in field.item
        ? field.item.fields.filter(({ kind, hidden }) => kind !== 'image' && !hidden)
        : [],
    [field],
  );

  const actions = useMemo((): PhotoActions => {
    const change = (update: (photos: Values[]) => Values[]): void =>
      onChange((list) => update(asList(list).map(asValues)));
    const indexOf = (name: string): number => latest.current.findIndex(({ file }) => file === name);
    const put = (photo: Values, at: number): void =>
      change((list) => list.filter(({ file }) => file !== photo.file).toSpliced(at, 0, photo));
    return {
      write: (name, field, text) =>
        change((list) => list.map((each) => (each.file === name ? { ...each, [field]: text } : each))),
      makeCover: (name) => coverField && setValue([coverField], name),
      move(name, wanted) {
        const to = Math.max(0, Math.min(wanted, latest.current.length - 1));
        const photo = latest.current[indexOf(name)];
        if (!photo || to === indexOf(name)) return;
        put(photo, to);
        announce(`${name} is now photo ${to + 1} of ${latest.current.length}.`);
      },
      remove(name) {
        const [at, photo] = [indexOf(name), latest.current[indexOf(name)]];
        change((list) => list.filter(({ file }) => file !== name));
        if (coverField) setValue([coverField], (chosen) => (chosen === name ? '' : chosen));
        toast(`Removed ${name}.`, photo && { label: 'Put it back', onPress: () => put(photo, at) });
        // Its buttons are about to go, and the focus must not go with them.
        const card = document.activeElement?.closest('.photo-card');
        const neighbour = (card?.nextElementSibling ?? card?.previousElementSibling)?.querySelector('button');
        (neighbour ?? document.getElementById(id))?.focus({ preventScroll: true });
      },
    };
  }, [onChange, setValue, coverField, id]);

  function problemAt(index: number): string | undefined {
    const found = editor.problems.find((each) => startsWith(each.path, [...path, index]));
    const label = words.find(({ name }) => name === found?.path.at(-1))?.label;
    return found && `${label ? `${label}: ` : ''}${found.message} ${found.hint}`;
  }

  const help = words.map(({ label, help }) => `${label}: ${help.charAt(0).toLowerCase()}${help.slice(1)}`).join(' ');
  return (
    <Labelled field={{ ...field, help: '', required: true }} path={path}>
      {({ 'aria-describedby': describedBy = '' }) => (
        <>
          <DropArea onFiles={take} takesNearMisses>
            <div className="cluster">
              <ChooseFiles kind="image" multiple onFiles={take}>
                <Button id={id} aria-label="Choose photos" aria-describedby={describedBy} icon={Upload}>
                  Choose photos
                </Button>
              </ChooseFiles>
              <ChooseFolder onFiles={take} />
            </div>
            <p className="field-hint">
              Up to {limits.filesPerRecord} photos of {megabytes(limits.imageBytes)} each, iPhone photos included. Each
              is turned upright, made smaller, and loses the place where it was taken.
            </p>
          </DropArea>
          <Progress queue={queue} />
          {photos.length > 0 && (
            <>
              <p className="field-hint photo-count">
                <b>{countOf(photos.length, 'photo')}.</b> To move one, drag it, use its arrows or change its number.{' '}
                {help}
              </p>
              <ol className="photo-cards plain-list" aria-label={field.label}>
                {photos.map((photo, index) => (
                  <PhotoCard
                    key={asText(photo.file)}
                    id={idOf([...path, index])}
                    path={JSON.stringify([...path, index])}
                    problem={problemAt(index)}
                    isLast={index === photos.length - 1}
                    thumbnail={thumbnails.get(asText(photo.file).toLowerCase())}
                    isCover={coverField ? photo.file === cover : undefined}
                    {...{ photo, index, words, actions }}
                  />
                ))}
              </ol>
            </>
          )}
          <p className="visually-hidden" role="status">
            {announcement}
          </p>
        </>
      )}
    </Labelled>
  );
}
