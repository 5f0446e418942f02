import {
  equipmentApi,
  equipmentAttachmentTypes,
  equipmentStructureApi,
} from '@precinct/shared-api/contracts';
import { type AttachmentOwner, type Route, route } from '../../../platform';
import { assets } from './assets';
import { replaceAsset, setAssetStatus } from './change-status';
import { cobieRoute } from './cobie/import-cobie';
import { equipmentList } from './equipment-list';
import { historyList } from './history';
import { equipmentImport } from './import/import-equipment';
import { printLabels } from './print/print-labels';
import { printEquipment } from './print/print-report';
import { assetLookup } from './require-asset';
import { brandRoutes } from './structure/brands';
import { cloneMasterStructure } from './structure/clone-structure';
import { customFieldRoutes } from './structure/custom-fields';
import { structureImport } from './structure/import-structure';
import { typeRoutes } from './structure/types';

export const equipmentRoutes: Route[] = [
  ...typeRoutes,
  ...customFieldRoutes,
  ...brandRoutes,
  ...structureImport.routes,
  route(equipmentStructureApi.cloneMaster, cloneMasterStructure),
  ...assets.routes,
  ...equipmentImport.routes,
  cobieRoute,
  assetLookup,
  route(equipmentApi.setStatus, setAssetStatus),
  route(equipmentApi.replace, replaceAsset),
  route(equipmentApi.histories, historyList.page),
  route(equipmentApi.report, printEquipment),
  route(equipmentApi.labels, printLabels),
];

export const equipmentAttachments: AttachmentOwner = {
  table: 'equipment',
  changePermission: 'equipment:update',
  types: equipmentAttachmentTypes,
  find: (ctx, id) => equipmentList.one(ctx, { id }),
};
