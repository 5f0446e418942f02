import type { DiscountType, IncomingType } from '@precinct/shared-api/suppliers';
import type { Stored } from '../../../platform';

/** A line as a form, a CSV file or an e-invoice states it. What is left out comes from its order. */
export interface StatedLine {
  /** Its place in the file or the form. */
  line: number;
  quantity: string;
  wo_number?: string;
  equipment_tag?: string;
  /** The first of these four that is given finds the order's line. */
  order_item_id?: number;
  order_line?: number;
  sor_code?: string;
  description?: string;
  unit_price?: string;
  discount?: string;
  discount_type?: DiscountType;
  net_amount?: string;
  gst?: string;
  total_price?: string;
  replaced_location?: string;
  part_location_id?: number;
  replacement_date?: string;
}

export interface StatedDocument {
  document_type: IncomingType;
  document_number: string;
  document_date: string;
  lines: StatedLine[];
  /** For the whole document, in place of its lines' own. */
  gst?: string;
  /** Of a credit note: the supplier's number of the invoice that it credits. */
  credits?: string;
  remark?: string;
}

export interface Problem {
  line: number;
  field: keyof StatedLine | 'document_number' | 'document_date' | null;
  message: string;
}

export type MatchedLine = Omit<Stored<'incoming_document_lines'>, 'id' | 'version' | 'incoming_document_id'>;

export type MatchedDocument = Pick<
  Stored<'incoming_documents'>,
  | 'document_type'
  | 'document_number'
  | 'document_date'
  | 'remark'
  | 'property_id'
  | 'equipment_id'
  | 'content_hash'
  | 'net_amount'
  | 'gst'
  | 'total_price'
> & { lines: MatchedLine[] };
