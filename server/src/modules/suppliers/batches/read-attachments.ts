import { field, limits } from '@precinct/shared-api';
import type { AttachmentFileType } from '@precinct/shared-api/suppliers';
import {
  ApiError,
  fold,
  type ImportField,
  readRows,
  readZip,
  refuse,
  type ZippedFile,
} from '../../../platform';

export interface NamedFile extends ZippedFile {
  name: string;
  /** The numbers that it may belong to, as `numberKey` writes them, the likeliest first. */
  keys: string[];
  title?: string;
  problem?: string;
}

interface Listed {
  file_name: string;
  wo_number: string;
  title: string;
}

export const contentFields: Record<keyof Listed, ImportField> = {
  file_name: { label: 'File name', kind: 'text', required: true, aliases: ['File'] },
  wo_number: {
    label: 'WO number',
    kind: 'code',
    required: true,
    aliases: ['WO no', 'Order number', 'Order no', 'Work order'],
  },
  title: { label: 'Title', kind: 'text', aliases: ['File title', 'Description'] },
};

/** A file's name cannot hold the slash of INV/26/001, so any run of signs is the same as any other. */
export const numberKey = (text: string): string =>
  text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('-');

const nameOf = (path: string): string => path.split('/').at(-1) ?? path;

/** What its name starts with, the longest first, and then the same for the folders round it. */
function keysOf(path: string): string[] {
  return path
    .replace(/\.[^./]*$/, '')
    .split('/')
    .reverse()
    .flatMap((part) => {
      const words = numberKey(part).split('-').slice(0, 20);
      return words.map((_, at) => words.slice(0, words.length - at).join('-'));
    });
}

async function byContentFile(files: ZippedFile[]): Promise<NamedFile[]> {
  const [contents, other] = files.filter(({ path }) => /^contents?\.csv$/i.test(nameOf(path)));
  if (!contents || other) refuse('The zip file must hold one content file, named contents.csv');
  const rules = { file_name: field.text(1000), wo_number: field.text(), title: field.text() };
  const {
    rows,
    problems: [problem],
  } = await readRows<Listed>(
    {},
    { fields: contentFields, rules },
    { file_import: new File([new Uint8Array(contents.content)], 'contents.csv') },
  );
  if (problem)
    refuse(
      `Line ${problem.line} of the content file${problem.column ? `, ${problem.column}` : ''}: ${problem.message}`,
    );
  if (rows.length > limits.zipFiles) refuse(`The content file has more than ${limits.zipFiles} lines`);

  const others = files.filter((file) => file !== contents);
  const listed = rows.map(({ values }): NamedFile => {
    const { file_name, wo_number, title } = values as Listed;
    const wanted = fold(file_name.replaceAll('\\', '/'));
    const [file, twin] = others.filter(({ path }) => `/${fold(path)}`.endsWith(`/${wanted}`));
    const named = { name: nameOf(file?.path ?? file_name), keys: [numberKey(wo_number)], title };
    if (file && !twin) return { ...file, ...named };
    const problem = twin
      ? 'Several files have this name. Give its folder too'
      : 'The content file lists it, but the zip file does not hold it';
    return { ...named, path: file_name, content: Buffer.alloc(0), problem };
  });
  const unlisted = others.filter(({ path }) => !listed.some((file) => file.path === path));
  return [
    ...listed,
    ...unlisted.map((file) => ({
      ...file,
      name: nameOf(file.path),
      keys: [],
      problem: 'The content file does not list it',
    })),
  ];
}

export async function readAttachments(type: AttachmentFileType, file: File): Promise<NamedFile[]> {
  const zipLimits = {
    noun: file.name,
    bytes: limits.zipBytes,
    files: limits.zipFiles,
    depth: limits.zipDepth,
  };
  const zipped = await readZip(Buffer.from(await file.arrayBuffer()), zipLimits).catch((error: unknown) => {
    if (error instanceof ApiError) throw error;
    return refuse(`${file.name} is damaged, or is not a zip file`);
  });
  const files = zipped.map(({ path, content }) => ({
    content,
    path: path
      .replace(/\p{Cc}/gu, '_')
      .toWellFormed()
      .slice(-1000),
  }));
  if (files.length === 0) refuse(`${file.name} holds no files`);
  if (type === 'WO Attachments (Read Content File)') return byContentFile(files);
  return files.map((one) => ({ ...one, name: nameOf(one.path), keys: keysOf(one.path) }));
}
