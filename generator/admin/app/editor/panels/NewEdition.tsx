import { type ReactElement, type ReactNode, useState } from 'react';
import { formatDate } from '../../../../../runtime/shared/text/dates.ts';
import type { Editions, Values } from '../../../../../templates/kit/description.ts';
import type { FileInfo, Upload } from '../../../api/records.ts';
import { fileNamed, useEditor } from '../../fields/form/context.ts';
import { asList, asText, asValues } from '../../fields/form/values.ts';
import { ChooseFiles, DropArea } from '../../fields/media/DropArea.tsx';
import { ChosenFile } from '../../fields/media/FileControl.tsx';
import { Progress } from '../../fields/media/Progress.tsx';
import { useUploads } from '../../fields/media/use-uploads.ts';
import { useAdmin } from '../../frame/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, DialogButton } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Plus, Upload as UploadIcon } from '../../ui/icons.ts';
import { Notice } from '../../ui/Notice.tsx';

/** Throws when the date cannot be read, or is before that of the edition on the site. */
async function checkEditionDate({ issued, revised }: Editions, published: Values, typed: string): Promise<void> {
  // The site's own reader brings zod, which no other screen needs.
  const { isEarlier, roughDate } = await import('../../../../../templates/kit/dates.ts');
  const { data: date, error } = roughDate().safeParse(typed.trim());
  if (!date) throw new Error(error?.issues[0]?.message);
  const last = roughDate().safeParse(published[revised] || published[issued]).data;
  if (last && isEarlier(date, last)) {
    throw new Error(`The edition on the site is dated ${formatDate(last)}. Give the new one that date or a later one.`);
  }
}

async function haveSameBytes(a: FileInfo, b: FileInfo): Promise<boolean> {
  if (a.bytes !== b.bytes) return false;
  const bytesOf = async ({ url }: FileInfo): Promise<Uint8Array> =>
    new Uint8Array(await (await fetch(url)).arrayBuffer());
  const [first, second] = await Promise.all([bytesOf(a), bytesOf(b)]);
  return first.every((byte, place) => byte === second[place]);
}

interface EditionDialogProps {
  editions: Editions;
  published: Values;
  onClose: () => void;
}

function EditionDialog({ editions, published, onClose }: EditionDialogProps): ReactElement {
  const [{ record, attach, setValue, publish }, { today }] = [useEditor(), useAdmin()];
  const [upload, setUpload] = useState<Upload>();
  const [date, setDate] = useState(formatDate(today.slice(0, 7)));
  const queue = useUploads({ kind: 'document', onArrive: (arrived) => void setUpload(arrived) });
  const currentName = asText(published[editions.file]);

  function take([file]: File[]): void {
    if (!file) return;
    setUpload(undefined);
    queue.clear();
    queue.add([file]);
  }

  async function confirm(): Promise<void> {
    if (!upload) return;
    await checkEditionDate(editions, published, date);
    const current = fileNamed(record.files, currentName);
    if (current && (await haveSameBytes(current, upload.file))) {
      throw new Error('That file is the edition that is on the site now. Choose the new one.');
    }
    const { list, file, issued, revised } = editions;
    const name = attach(upload);
    // It is the published file that is kept, since only that one can have been cited.
    const superseded = { [file]: published[file], [issued]: published[revised] || published[issued] };
    setValue([list], (older) => [
      superseded,
      ...asList(older).filter((one) => asValues(one)[file] !== published[file]),
    ]);
    setValue([file], name);
    setValue([revised], date);
    publish();
  }

  function close(): void {
    queue.clear();
    onClose();
  }

  return (
    <Confirm
      title="New edition"
      action="Publish this edition"
      isDisabled={!upload || !date.trim()}
      onConfirm={confirm}
      onClose={close}
    >
      <p>
        <b>{currentName}</b> keeps its address, and is listed as superseded. Anything else that you have changed in this
        form is published too.
      </p>
      <DropArea onFiles={take}>
        {upload && <ChosenFile name={upload.file.name} file={upload.file} />}
        <div className="cluster">
          <ChooseFiles kind="document" onFiles={take}>
            <Button icon={UploadIcon}>{upload ? 'Choose another file' : 'Choose the new file'}</Button>
          </ChooseFiles>
        </div>
      </DropArea>
      <Progress queue={queue} />
      <TextField label="Date of the new edition" help="A day, a month or a year." value={date} onChange={setDate} />
    </Confirm>
  );
}

/** In plain sight, because "Replace" further down would look like the way to do it, and keeps nothing. */
export function NewEdition(): ReactNode {
  const { collection, record } = useEditor();
  const [editions, published] = [collection.editions, record.published?.values];
  if (!editions || !published?.[editions.file]) return null;
  const button = (
    <DialogButton icon={Plus} dialog={(onClose) => <EditionDialog {...{ editions, published, onClose }} />}>
      New edition
    </DialogButton>
  );
  return <Notice actions={button}>Has it been revised? A new edition keeps the old file for those who cite it.</Notice>;
}
