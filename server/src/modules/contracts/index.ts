import type { Module } from '../../platform';
import { checklistRoutes } from './checklists/checklist-routes';
import { contractAttachments, contractRoutes } from './client-contracts/contract-routes';
import { settingRoutes } from './client-contracts/contract-settings';
import { expireContracts } from './client-contracts/expire-contracts';
import { fmCodeRoutes } from './client-contracts/fm-codes';
import { constraints } from './constraints';
import { equipmentAttachments, equipmentRoutes } from './equipment/equipment-routes';
import { lookupRoutes } from './lookup-routes';
import { programmeImport } from './programmes/import-programmes';
import { programmes } from './programmes/programmes';
import { standardRoutes } from './programmes/standards';
import { propertyImport } from './properties/import-properties';
import { contactSites, departmentCodes } from './properties/property-records';
import { propertyRoutes } from './properties/property-routes';
import { propertyVersions } from './properties/property-versions';
import { roomInventoryRoutes } from './properties/room-inventory';
import { rateGroupRoutes } from './rates/rate-groups';
import { rateVersionRoutes } from './rates/rate-versions';
import { rateAttachments, rateRoutes } from './rates/rates';
import { recurringModeRoutes } from './rates/recurring-modes';
import { contractSearches } from './searches';
import { categoryRoutes } from './service-categories/category-routes';
import { faultTypeRoutes } from './service-categories/fault-types';
import { holidayRoutes } from './slas/holidays';
import { operatingHourRoutes } from './slas/operating-hours';
import { prioritySetRoutes } from './slas/priority-sets';
import { slaRoutes } from './slas/slas';
import { coverageRoutes } from './suppliers/coverage';
import { supplierContractAttachments, supplierContractRoutes } from './suppliers/supplier-contracts';
import { supplierPriceRoutes } from './suppliers/supplier-prices';
import { vendorLinkingRoutes } from './suppliers/vendor-linkings';

export { groupsOf } from './checklists/templates';
export { settingsOf } from './client-contracts/contract-settings';
export { requireWorkPlace } from './client-contracts/require-work-place';
export { createContract, setContractStatus } from './client-contracts/save-contract';
export { openPlaces } from './equipment/import/places';
export { checkedValues } from './equipment/custom-values';
export { customColumns } from './equipment/equipment-list';
export { keyFor } from './equipment/structure/custom-fields';
export { readKind } from './equipment/structure/read-kind';
export { requireAsset } from './equipment/require-asset';
export { categoryOfType } from './equipment/structure/types';
export { assetReplaced, assetsChanged, assetsStopping, bankAccountEntered } from './events';
export { releaseFromProgrammes } from './programmes/programmes';
export { type Subject, subjectsOf } from './programmes/subjects';
export { blockOf } from './properties/block-of';
export { warnOfStopping } from './equipment/warn-of-stopping';
export { requireSupplierContract } from './suppliers/supplier-contract-list';
export { LOCATION } from './properties/location-columns';
export { departmentAt, siteContactsAt } from './properties/property-records';
export { type Rate, type RateKey, ratesOn } from './rates/rates-on';
export { letterheadOf } from './reports/letterhead';
export { printOrder } from './reports/print-order';
export { isOffered } from './service-categories/category-list';
export { checkFaultType } from './service-categories/fault-types';
export { calendarOf } from './slas/operating-hours';
export { isOpenNow, slaClock } from './slas/sla-clock';
export { endedPauses, readWorking, SLA_TARGETS, targetsAfterPause } from './slas/sla-working';
export { priorityNames, type SlaTargets, slaTargets } from './slas/sla-targets';
export { type IsWorkingDay, weekdaysButHolidays, workingDays } from './slas/working-days';
export { checkBankAccount, setSupplierAccount } from './suppliers/bank-account';
export { coveringContract } from './suppliers/covering-contract';
export { coversCategory, coversLocation, supplierCovers } from './suppliers/covers';
export { type LinkedSupplier, requireSupplier } from './suppliers/require-supplier';
export { creditorCodeOn } from './suppliers/vendor-linkings';
export { propertyImport };

export const contractsModule: Module = {
  routes: [
    contractRoutes,
    settingRoutes,
    fmCodeRoutes,
    lookupRoutes,
    propertyRoutes,
    propertyImport.routes,
    propertyVersions.routes,
    roomInventoryRoutes,
    departmentCodes.routes,
    contactSites.routes,
    categoryRoutes,
    faultTypeRoutes,
    equipmentRoutes,
    rateRoutes,
    rateGroupRoutes,
    rateVersionRoutes,
    recurringModeRoutes,
    slaRoutes,
    prioritySetRoutes,
    operatingHourRoutes,
    holidayRoutes,
    checklistRoutes,
    standardRoutes,
    programmes.routes,
    programmeImport.routes,
    supplierContractRoutes,
    coverageRoutes,
    supplierPriceRoutes,
    vendorLinkingRoutes,
  ].flat(),
  attachmentOwners: [contractAttachments, supplierContractAttachments, rateAttachments, equipmentAttachments],
  jobs: [expireContracts],
  constraints,
  searches: contractSearches,
};
