import { field, sumMoney } from '@precinct/shared-api';
import type * as z from 'zod';
import type { ImportField, Stored } from '../../../platform';

export type SiteValues = Record<
  Exclude<keyof Stored<'covered_sites'>, 'id' | 'version' | `${string}_id`>,
  string
>;

export type SiteFields = Partial<Record<keyof SiteValues, ImportField>>;

const postcode: ImportField = {
  label: 'Postcode',
  kind: 'code',
  required: true,
  aliases: ['Postal code', 'Postal', 'Zip', 'Zip code'],
};

const service: SiteFields = {
  site_type: { label: 'Site type', kind: 'code' },
  serving_cabinet: { label: 'Serving cabinet', kind: 'code', aliases: ['Cabinet'] },
  rejection: { label: 'Rejection', kind: 'code', aliases: ['Rejection reason'] },
  res_status: { label: 'RES status', kind: 'code' },
  remarks: { label: 'Remarks', kind: 'text', aliases: ['Remark'] },
  otc: { label: 'OTC', kind: 'money', aliases: ['One-time charge'] },
};

export const siteFields: Record<'buildings' | 'units', SiteFields> = {
  buildings: {
    postcode,
    building_number: {
      label: 'Building no.',
      kind: 'code',
      aliases: ['Block', 'Blk', 'Blk no', 'Block no', 'House no', 'Street number'],
    },
    street_name: { label: 'Street', kind: 'code', aliases: ['Road', 'Road name', 'Building street'] },
    building_name: { label: 'Building name', kind: 'code', aliases: ['Building'] },
    building_type: { label: 'Building type', kind: 'code' },
    building_status: { label: 'Building status', kind: 'code', aliases: ['Status'] },
    centre_office: {
      label: 'Centre office',
      kind: 'code',
      aliases: ['Central office', 'Center office', 'CO'],
    },
    ...service,
  },
  units: {
    postcode,
    unit_number: { label: 'Unit', kind: 'code', required: true, aliases: ['Unit no', 'Building unit'] },
    ...service,
  },
};

const AS_DATE = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b|^\d+([/.-])\d+\2\d+\b/i;

/** `#1-02` and `01-02` are the same unit. */
export const tidyUnit = (text: string): string =>
  text
    .replace(/^#\s*/, '')
    .replace(/\s*[-–—]\s*/, '-')
    .replace(/^\d-/, '0$&')
    .toUpperCase();

export const siteRules: Record<keyof SiteValues, z.ZodType<string>> = {
  postcode: field
    .text()
    // A spreadsheet drops the zero that starts some postcodes.
    .overwrite((text) => text.replace(/^s(ingapore)?\s*/i, '').replace(/^\d{5}$/, '0$&'))
    .regex(/^\d{6}$/, 'A postcode has six digits'),
  unit_number: field
    .text(20)
    .refine((text) => !AS_DATE.test(text), 'A spreadsheet has made a date of this unit. Write it as #01-02')
    .overwrite(tidyUnit)
    .regex(/^[\p{L}\d][\p{L}\d /&,.-]*$/u, 'Write the unit as #01-02'),
  building_number: field.nodeName.max(20, 'Use at most 20 characters'),
  street_name: field.nodeName.max(100, 'Use at most 100 characters'),
  building_name: field.nodeName.max(100, 'Use at most 100 characters'),
  building_type: field.text(),
  building_status: field.text(),
  centre_office: field.text(),
  site_type: field.text(),
  serving_cabinet: field.text(),
  rejection: field.text(500),
  res_status: field.text(),
  remarks: field.text(2000),
  // As it is stored, so that the same amount counts as unchanged.
  otc: field.money.transform((amount) => sumMoney([amount])),
};
