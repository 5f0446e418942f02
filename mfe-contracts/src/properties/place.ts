/** A contract's records, or with `property_id`, those of one property on its own page. */
export interface Place {
  contract_id: number;
  property_id?: number;
}
