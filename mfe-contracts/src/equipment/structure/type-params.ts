/** Limits a list to one equipment type, of a contract or of the master structure. */
export interface TypeParams {
  contract_id: number | undefined;
  is_master?: boolean;
  equipment_group_id: number;
}
