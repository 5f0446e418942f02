import { propertiesApi } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { addUser } from '../add-user';
import {
  addCase,
  addOrder,
  addProperty,
  addVerifiedOrder,
  csvFile,
  invoiceInput,
  photo,
  unique,
} from '../records';
import type { TestApi } from '../use-precinct';

/** In the text of each of the world's records, and nowhere in the demo. */
export const MARK = 'Zanzibar';

export type World = Awaited<ReturnType<typeof buildWorld>>;

/** One record of each kind: on Harbourside Estate, in Harbour West, with Brightline as the supplier. */
export async function buildWorld(api: TestApi) {
  const admin = api.as('admin');
  const contract_id = api.ids.contract.harbour;
  const zone_id = api.ids.property('Harbour West');
  const property = await addProperty(api, { parent_id: zone_id, name: `${MARK} Block` });
  const work = { property_id: property.id, description: MARK };

  const order = await addOrder(api, work);
  const owner = { attachable_type: 'orders', attachable_id: order.id };
  const attach = async () => {
    const photos = [photo(`${MARK}.png`)];
    return (await admin.call(attachmentsApi.addPhotos, { ...owner, attachment_type: 'Photo', photos }))
      .ids[0]!;
  };
  const addInvoice = async () =>
    admin.call(invoicesApi.create, { ...invoiceInput(await addVerifiedOrder(api, work)), remark: MARK });
  const file_import = csvFile(
    `Name,Part of,Floors\nAnnex,Harbour West,2\nShed,Harbour West,${MARK}`,
    `${MARK}.csv`,
  );
  const imported = await admin.call(propertiesApi.import.run, {
    contract_id,
    file_import,
    skip_bad_rows: true,
  });

  return {
    api,
    contract_id,
    zone_id,
    property,
    work,
    order,
    owner,
    attach,
    addInvoice,
    attachmentId: await attach(),
    case: await addCase(api, { property_id: property.id, feedback_detail: MARK }),
    invoice: await addInvoice(),
    billable: await addVerifiedOrder(api, work),
    import_log_id: imported.import_log_id!,
    user: await addUser(api, { name: MARK, property_id: zone_id }),
  };
}

export const inContract = ({ contract_id }: World) => ({ contract_id });
export const marked = () => unique(MARK);
