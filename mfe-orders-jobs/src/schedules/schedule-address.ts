export const PLANNING = '/v2/maintenance-schedule';
export const SCHEDULES = `${PLANNING}/schedules`;
export const EQUIPMENT_SCHEDULE = `${PLANNING}/equipment`;
export const PROPERTY_SCHEDULE = `${PLANNING}/properties`;
