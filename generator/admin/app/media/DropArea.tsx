import { type DragEvent, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import './media.css';

/** What operating systems and Office leave in a folder. Nobody meant to send it, so it is not worth a word. */
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)|\.aae$/i;

export function isWanted({ name }: { name: string }): boolean {
  return !LITTER.test(name);
}

/** A dropped file, unlike a chosen one, does not say which folders it was in. */
const droppedPaths = new WeakMap<File, string>();

/** Its name, after any folders that it came in. */
export function pathOf(file: File): string {
  return droppedPaths.get(file) ?? (file.webkitRelativePath || file.name);
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (!isWanted(entry)) return [];
  if (entry.isFile) {
    // One that cannot be read goes on as an empty file, to be refused under its own name.
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => {
          droppedPaths.set(file, entry.fullPath.slice(1));
          resolve([file]);
        },
        () => resolve([new File([], entry.name)]),
      ),
    );
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // Chromium hands over a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/** The browser would leave the form to show the file. */
function ignoreNearMiss(event: globalThis.DragEvent): void {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'none';
}

interface DropAreaProps {
  /** With the name of the folder that was dropped, if one was. */
  onFiles: (files: File[], folder?: string) => void;
  children: ReactNode;
}

/** Takes files and folders. Whatever is inside it must offer a button that does the same. */
export function DropArea({ onFiles, children }: DropAreaProps): ReactElement {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, ignoreNearMiss, { signal: stop.signal });
    return () => stop.abort();
  }, []);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  }

  async function drop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(false);
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folder = entries.find(({ isDirectory }) => isDirectory);
    onFiles(folder ? (await Promise.all(entries.map(filesIn))).flat() : [...event.dataTransfer.files], folder?.name);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside is the way in without a pointer
    <div
      className="drop-area"
      data-over={isOver || undefined}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
    </div>
  );
}
