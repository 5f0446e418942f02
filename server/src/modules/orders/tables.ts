import type { RequestStatus } from '@precinct/shared-api/approvals';
import type { DeliverySource, OrderStatus, OrderType } from '@precinct/shared-api/orders';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';
import type { SlaTargets } from '../contracts';
import type { LineChange } from './lines/plan-lines';

declare module '../../platform/db/tables' {
  interface Tables {
    orders: Versioned &
      SlaTargets & {
        contract_id: number;
        property_id: number;
        supplier_id: number;
        service_category_id: number | null;
        case_id: number | null;
        order_number: string;
        order_type: OrderType;
        order_status: OrderStatus;
        priority: string;
        equipment_id: number | null;
        supplier_contract_id: number | null;
        department_code: string | null;
        description: string;
        service_location: string | null;
        fm_officer_id: number | null;
        created_by: number;
        created_at: string;
        order_issue_date: string;
        completed_date: string | null;
        verified_at: string | null;
        closed_at: string | null;
        total: string;
        issued_at: string | null;
        is_by_supplier: boolean;
        needs_dorj: Generated<boolean>;
        is_emergency: boolean;
        emergency_approval: 'Pending' | 'Approved' | 'Rejected' | null;
        responded_at: string | null;
        attended_at: string | null;
        paused_at: string | null;
        fee_month: string | null;
        cancel_reason_id: number | null;
        cancel_remark: string | null;
        issue_id: number | null;
      };
    order_items: Versioned & {
      order_id: number;
      line_number: number;
      sor_item_id: number | null;
      fm_code_id: number | null;
      job_id: number | null;
      description: string;
      unit_of_measurement: string;
      quantity: string;
      qty_delivered: Generated<string>;
      unit_price: string;
      net_amount: string;
    };
    delivery_orders: Versioned & {
      order_id: number;
      do_number: string;
      do_ref_number: string | null;
      log_time: string;
      source: DeliverySource;
      logged_by: number | null;
    };
    delivery_order_lines: Versioned & {
      delivery_order_id: number;
      order_item_id: number;
      delivered_quantity: string;
    };
    order_pauses: Versioned & {
      order_id: number;
      paused_at: string;
      resumed_at: string | null;
      reason: string;
    };
    order_variations: Versioned & {
      order_id: number;
      number: number;
      status: RequestStatus;
      reason: string;
      total_before: string;
      total_after: string;
      created_by: number;
      created_at: string;
    };
    order_variation_lines: Versioned & LineChange & { order_variation_id: number };
    service_report_groups: Versioned & { order_id: number; title: string };
  }
}
