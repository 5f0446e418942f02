import type { Versioned } from '../../../platform';

type OfContract = Versioned & { contract_id: number };

type SiteDetail =
  | `building_${'number' | 'name' | 'type' | 'status'}`
  | 'street_name'
  | 'unit_number'
  | 'site_type'
  | 'serving_cabinet'
  | 'centre_office'
  | 'rejection'
  | 'res_status'
  | 'remarks'
  | 'otc';

declare module '../../../platform/db/tables' {
  interface Tables {
    /** A building or one of its units. Each is also a location, where cases are logged. */
    covered_sites: OfContract & Record<SiteDetail, string | null> & { property_id: number; postcode: string };
    nlt_contacts: OfContract & { email: string; display_name: string; primary_phone: string | null };
    mailing_lists: OfContract & { name: string };
    mailing_list_members: Versioned & { mailing_list_id: number; contact_id: number };
    escalation_mappings: OfContract & {
      service_category_id: number | null;
      centre_office: string | null;
      requestor_type_id: number | null;
      requestor_company_id: number | null;
      to_team_id: number;
      cc_team_id: number | null;
      notification_template_id: number | null;
    };
  }
}
