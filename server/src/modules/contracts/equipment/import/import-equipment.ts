import { field } from '@precinct/shared-api';
import {
  type CustomFieldKind,
  equipmentApi,
  equipmentDetails,
  propertyDetails,
} from '@precinct/shared-api/contracts';
import { defineImport, type ImportField } from '../../../../platform';
import { contractFields, oncePerKey } from '../custom-values';
import { type AssetParams, type AssetValues, saveEquipmentRows } from './save-equipment-rows';

const CELL_KINDS: Record<CustomFieldKind, ImportField['kind']> = {
  Text: 'text',
  Number: 'decimal',
  Date: 'date',
  'Yes/No': 'boolean',
  Choice: 'text',
};

const { equipment_tag, name, serial_number, description, installation_date, warranty_end } =
  equipmentDetails.shape;
const { code, street_no, street_name, postal_code, latitude, longitude } = propertyDetails.shape;

export const assetRules = {
  equipment_tag,
  name,
  serial_number,
  description,
  installation_date,
  warranty_end,
  building_code: code,
  building_name: field.nodeName,
  street_no,
  street_name,
  postal_code,
  latitude,
  longitude,
  brand: field.text(),
  model: field.text(),
};

export const equipmentImport = defineImport<AssetValues, AssetParams>(equipmentApi.import, {
  kind: 'Equipment',
  fields: {
    equipment_tag: {
      label: 'Tag',
      kind: 'code',
      required: true,
      aliases: [
        'Asset tag',
        'Tag number',
        'Asset no',
        'Asset number',
        'Asset ID',
        'Equipment no',
        'Device number',
      ],
    },
    name: { label: 'Name', kind: 'text', aliases: ['Equipment', 'Equipment name', 'Asset', 'Asset name'] },
    equipment_group: {
      label: 'Full type',
      kind: 'code',
      aliases: ['Type', 'Equipment type', 'Asset type', 'Device type'],
    },
    location: {
      label: 'Full location',
      kind: 'code',
      aliases: ['Location', 'Location code', 'Room', 'Space', 'Property'],
    },
    status: { label: 'Status', kind: 'code', aliases: ['Status description', 'Device status description'] },
    brand: { label: 'Brand', kind: 'code', aliases: ['Manufacturer', 'Make'] },
    model: { label: 'Model', kind: 'code', aliases: ['Model number', 'Model no'] },
    serial_number: { label: 'Serial no.', kind: 'code', aliases: ['Serial', 'S/N'] },
    installation_date: { label: 'Installed', kind: 'date', aliases: ['Install date', 'Commissioned'] },
    warranty_end: { label: 'Warranty ends', kind: 'date', aliases: ['Warranty expiry', 'Warranty until'] },
    service_tags: { label: 'Service tags', kind: 'code' },
    manufacturer_tags: { label: 'Manufacturer tags', kind: 'code' },
    description: { label: 'Description', kind: 'text', aliases: ['Remarks', 'Notes'] },
    building_code: { label: 'Building code', kind: 'code', aliases: ['BIN', 'Building ID', 'Building no'] },
    building_name: { label: 'Building', kind: 'code' },
    street_no: {
      label: 'Block or number',
      kind: 'code',
      aliases: ['House number', 'Block', 'Blk no', 'Blk'],
    },
    street_name: { label: 'Street', kind: 'code', aliases: ['Road'] },
    postal_code: { label: 'Postal code', kind: 'code', aliases: ['Postcode', 'ZIP', 'ZIP code'] },
    area: { label: 'Area', kind: 'code', aliases: ['Borough', 'Zone', 'Town', 'District'] },
    latitude: { label: 'Latitude', kind: 'number', aliases: ['Lat'] },
    longitude: { label: 'Longitude', kind: 'number', aliases: ['Lng', 'Lon', 'Long'] },
  },
  async customFields(ctx, { contract_id }) {
    const fields = oncePerKey(await contractFields(ctx, contract_id));
    return Object.fromEntries(
      fields.map(({ key, label, kind }) => [`custom_fields.${key}`, { label, kind: CELL_KINDS[kind] }]),
    );
  },
  rules: assetRules,
  save: saveEquipmentRows,
});
