/** The files that the user picks or drops, with the folders that they were in. */

export interface GivenFile {
  /** With the folders above it, as far as they were given. */
  path: string;
  blob: Blob;
}

export const MOST_FILES = 20_000;
export const TOO_MANY_FILES = "It has more files than the limit of 20,000. Choose the folder that holds the level.";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** What tools keep beside a project's own files. */
export const isClutter = (path: string): boolean => /(^|\/)(\.[^./]|node_modules(\/|$)|__MACOSX(\/|$))/.test(path);

export const givenOf = (files: Iterable<File>): GivenFile[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, blob: file }));

async function collect(entry: FileSystemEntry, found: GivenFile[]): Promise<void> {
  if (found.length > MOST_FILES) throw new RangeError(TOO_MANY_FILES);
  if (entry.isFile) {
    const blob = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    found.push({ path: entry.fullPath.slice(1), blob });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch) if (!isClutter(child.name)) await collect(child, found);
  }
}

/** Call it during the drop's event, after which its data is gone. */
export async function droppedFiles(data: DataTransfer): Promise<GivenFile[]> {
  const entries = Array.from(data.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some(({ isDirectory }) => isDirectory)) return givenOf(data.files);
  const found: GivenFile[] = [];
  for (const entry of entries) await collect(entry, found);
  return found;
}
