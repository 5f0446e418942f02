import { propertiesApi, propertyDetails, propertyTypes } from '@precinct/shared-api/contracts';
import { defineImport } from '../../../platform';
import { type PropertyValues, saveImportedProperties } from './save-imported-properties';

export const propertyImport = defineImport<PropertyValues, { contract_id: number }>(propertiesApi.import, {
  kind: 'Properties',
  fields: {
    name: {
      label: 'Name',
      kind: 'text',
      aliases: ['Property', 'Property name', 'Location', 'Location name'],
    },
    code: { label: 'Code', kind: 'code', aliases: ['Property code', 'Location code'] },
    type: { label: 'Type', kind: 'choice', choices: propertyTypes, aliases: ['Property type'] },
    parent_path: {
      label: 'Part of',
      kind: 'code',
      aliases: ['Parent', 'Zone', 'Town', 'Estate', 'Bldg contract town'],
    },
    street_no: {
      label: 'Block',
      kind: 'code',
      aliases: ['Blk', 'Blk no', 'Block no', 'Block number', 'House number'],
    },
    street_name: { label: 'Street', kind: 'code', aliases: ['Road', 'Road name'] },
    unit_no: { label: 'Unit', kind: 'code', aliases: ['Unit number'] },
    building_name: { label: 'Building', kind: 'code' },
    postal_code: { label: 'Postal code', kind: 'code', aliases: ['Postcode', 'Postal', 'Zip', 'Zip code'] },
    country: { label: 'Country', kind: 'code' },
    latitude: { label: 'Latitude', kind: 'number', aliases: ['Lat'] },
    longitude: { label: 'Longitude', kind: 'number', aliases: ['Lng', 'Lon', 'Long'] },
    floors: { label: 'Floors', kind: 'whole', aliases: ['Storeys', 'Levels', 'Max floor lvl'] },
    dwelling_units: { label: 'Dwellings', kind: 'whole', aliases: ['Total dwelling units'] },
    year_completed: { label: 'Year built', kind: 'whole' },
    effective_date: { label: 'Managed from', kind: 'date', aliases: ['Start date', 'Handover date', 'Date'] },
    lettable: { label: 'Lettable', kind: 'boolean' },
    monthly_rent: { label: 'Monthly rent', kind: 'money', aliases: ['Rent'] },
  },
  rules: propertyDetails.shape,
  save: saveImportedProperties,
});
