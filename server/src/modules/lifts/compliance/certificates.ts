import { formatDate } from '@precinct/shared-api';
import { certificateKinds, type LiftCertificate, liftCertificatesApi } from '@precinct/shared-api/lifts';
import { type RawBuilder, sql } from 'kysely';
import {
  attachFiles,
  type AttachmentOwner,
  type Context,
  defineImport,
  defineList,
  defineResource,
  eachRow,
  finderOf,
  given,
  logActivity,
  notFound,
  ofOwner,
  type Place,
  readable,
  refuse,
  type Route,
  saveRecord,
  scope,
  todayAt,
} from '../../../platform';
import { LOCATION } from '../../contracts';
import { TAG } from '../../jobs';

/** A column of the newest file of a row of `lift_certificates`. */
export const CERTIFICATE_FILE = <Value>(
  column: 'id' | 'file_name',
): RawBuilder<Value | null> => sql<Value | null>`(
  select ${sql.id('file', column)} from attachments file
  where attachable_type = 'lift_certificates' and attachable_id = lift_certificates.id order by file.id desc limit 1
)`;

export const certificateList = defineList(liftCertificatesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('lift_certificates')
    .innerJoin('equipment', 'equipment.id', 'lift_certificates.equipment_id')
    .innerJoin('contracts', 'contracts.id', 'lift_certificates.contract_id')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .selectAll('lift_certificates')
    .select([...LOCATION, 'equipment.property_id', 'equipment_tag', 'time_zone'])
    .select([
      CERTIFICATE_FILE<number>('id').as('file_id'),
      CERTIFICATE_FILE<string>('file_name').as('file_name'),
    ])
    .where(readable(actor, liftCertificatesApi, 'lift_certificates', params, 'properties.lft'))
    .where(given('equipment_id', params.equipment_id)),
);

async function requireLift(
  { db, actor }: Context,
  { equipment_id }: { equipment_id: number },
): Promise<Required<Place>> {
  const lift = await db
    .selectFrom('equipment')
    .innerJoin('contracts', 'contracts.id', 'equipment.contract_id')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .select(['equipment.contract_id', 'lft'])
    .where('equipment.id', '=', equipment_id)
    .where('contracts.kind', '=', 'Lift')
    .where(
      scope(actor, 'any-duty', {
        contract: 'equipment.contract_id',
        subtree: (contains) => contains('properties.lft'),
      }),
    )
    .executeTakeFirst();
  return lift ?? notFound('lift');
}

const certificates = defineResource(liftCertificatesApi, {
  table: 'lift_certificates',
  list: certificateList,
  locate: requireLift,
  async save(ctx, { files, ...input }, before, { contract_id }) {
    const { kind, issued_on, expires_on } = input;
    if (issued_on > (await todayAt(ctx, contract_id)))
      refuse('Enter a date that is not in the future', 'issued_on');
    if (kind === 'Permit' && !expires_on) refuse('A permit needs the date on which it expires', 'expires_on');
    if (kind !== 'Permit' && expires_on)
      refuse("Only a permit expires. The contract's intervals say when the next check is due", 'expires_on');
    if (expires_on && expires_on < issued_on) refuse('It cannot expire before its date', 'expires_on');
    const { id } = await saveRecord(ctx, 'lift_certificates', { ...input, contract_id }, before);
    await attachFiles(
      ctx,
      { attachable_type: 'lift_certificates', attachable_id: id },
      files.map((file) => ({ file, type: null })),
    );
    if (!before)
      await logActivity(ctx, 'equipment', input.equipment_id, {
        action: `${kind} of ${formatDate(issued_on)} recorded`,
      });
    return { id };
  },
});

type Values = Pick<LiftCertificate, 'kind' | 'reference' | 'issued_on' | 'expires_on'> & {
  equipment: string;
};

const certificateImport = defineImport<Values, { contract_id: number }>(liftCertificatesApi.import, {
  kind: 'Lift certificates',
  fields: {
    equipment: { ...TAG, aliases: [...(TAG.aliases ?? []), 'Lift'] },
    kind: {
      label: 'Kind',
      kind: 'choice',
      required: true,
      choices: certificateKinds,
      aliases: ['Type', 'Certificate'],
    },
    reference: { label: 'Number', kind: 'code', aliases: ['Reference', 'Permit no.', 'Certificate no.'] },
    issued_on: { label: 'Date', kind: 'date', required: true, aliases: ['Issued', 'Tested', 'Issue date'] },
    expires_on: { label: 'Expires', kind: 'date', aliases: ['Expiry', 'Expiry date', 'Valid until'] },
  },
  async save(ctx, run) {
    const own = ofOwner(run.params.contract_id);
    const lifts = finderOf(
      await ctx.db.selectFrom('equipment').select(['id', 'equipment_tag']).where(own).execute(),
      'lift',
      (one) => [one.equipment_tag],
    );
    const stored = await ctx.db.selectFrom('lift_certificates').selectAll().where(own).execute();
    return eachRow(
      ctx,
      run,
      ({ equipment, kind, issued_on }) => [equipment, kind, issued_on],
      ({ equipment = '', ...values }) => {
        const equipment_id = (lifts.find(equipment) ?? refuse(`There is no lift "${equipment}"`, 'equipment'))
          .id;
        const known = stored.find(
          (one) =>
            one.equipment_id === equipment_id &&
            one.kind === values.kind &&
            one.issued_on === values.issued_on,
        );
        return certificates.merge(ctx, known, { ...values, equipment_id });
      },
    );
  },
});

export const certificateRoutes: Route[] = [...certificates.routes, ...certificateImport.routes];

export const certificateAttachments: AttachmentOwner = {
  table: 'lift_certificates',
  changePermission: 'lift_compliance:update',
  find: (ctx, id) => certificateList.one(ctx, { id }),
};
