import {
  attachmentsApi,
  columnSettingsApi,
  filesApi,
  importLogsApi,
  mailOutboxApi,
  namedViewsApi,
  searchApi,
  settingsApi,
} from '@precinct/shared-api/platform';
import { authApi } from '@precinct/shared-api/session';
import { photo } from '../records';
import { lastMailTo } from '../reset-mail';
import { hidden, notFound, sample } from './sample';
import { MARK, marked, type World } from './world';

const shows = MARK;
const layout = { table_name: 'orders', settings: '{"fields":[],"show":[],"hide":[]}' };
const inLog = ({ import_log_id }: World) => ({ import_log_id });

const view = () => ({ table_name: 'orders', name: marked() });

export const platformSamples = [
  sample(searchApi.find, {
    scope: hidden,
    shows: MARK,
    input: ({ order }) => ({ search: order.order_number }),
  }),
  sample(namedViewsApi.save, { scope: 'none', input: view }),
  sample(namedViewsApi.list, {
    scope: hidden,
    shows: MARK,
    input: (_world, caller) => caller.call(namedViewsApi.save, view()).then(view),
  }),
  sample(namedViewsApi.delete, {
    scope: notFound,
    input: (_world, caller) => caller.call(namedViewsApi.save, view()),
  }),
  sample(columnSettingsApi.list, { scope: 'none' }),
  sample(columnSettingsApi.get, {
    scope: notFound,
    input: (_, caller) => caller.call(columnSettingsApi.save, layout),
  }),
  sample(columnSettingsApi.save, {
    scope: { otherContract: 404, rivalSupplier: 'shared', otherSubtree: 'shared' },
    input: ({ contract_id }) => ({ ...layout, contract_id }),
    shows: 'orders',
  }),
  sample(columnSettingsApi.reset, {
    scope: notFound,
    input: (_, caller) => caller.call(columnSettingsApi.save, layout),
  }),

  sample(attachmentsApi.list, { scope: notFound, shows, input: ({ owner }) => owner }),
  sample(attachmentsApi.addPhotos, {
    scope: notFound,
    input: ({ owner }) => ({ ...owner, attachment_type: 'Photo', photos: [photo()] }),
  }),
  sample(attachmentsApi.add, {
    scope: notFound,
    input: ({ order }) => ({
      type: 'orders',
      id: order.id,
      attachment_type: 'Photo',
      attachments: [photo()],
    }),
  }),
  sample(attachmentsApi.update, {
    scope: notFound,
    input: async ({ attach }) => ({ id: await attach(), photo: photo() }),
  }),
  sample(attachmentsApi.delete, {
    scope: notFound,
    input: async ({ attach }) => ({ ids: [await attach()] }),
  }),
  sample(filesApi.download, {
    scope: notFound,
    shows,
    input: ({ attachmentId }) => ({ ids: [attachmentId] }),
  }),
  sample(filesApi.temporaryUrl, {
    scope: notFound,
    shows,
    input: ({ attachmentId }) => ({ id: attachmentId }),
  }),
  sample(filesApi.signed, {
    scope: 'none',
    shows,
    async input({ api, attachmentId }) {
      const { url } = await api.as('officer').call(filesApi.temporaryUrl, { id: attachmentId });
      return { ticket: url.original.split('ticket=')[1]! };
    },
  }),

  sample(importLogsApi.list, { scope: hidden, shows }),
  sample(importLogsApi.export, { scope: hidden, shows }),
  sample(importLogsApi.get, {
    scope: notFound,
    shows,
    input: ({ import_log_id }) => ({ id: import_log_id }),
  }),
  sample(importLogsApi.problems, { scope: notFound, shows, input: inLog }),
  sample(importLogsApi.exportProblems, { scope: notFound, shows, input: inLog }),

  sample(mailOutboxApi.list, { scope: 'none' }),
  sample(mailOutboxApi.get, {
    scope: 'none',
    async input({ api, user }) {
      await api.visitor().call(authApi.sendResetMail, { email: user.email });
      return { id: (await lastMailTo(api, user.email))!.id };
    },
  }),

  sample(settingsApi.password, {
    scope: { otherContract: 'allowed', rivalSupplier: 422, otherSubtree: 'allowed' },
  }),
  sample(settingsApi.savePassword, {
    scope: { otherContract: 422, rivalSupplier: 422, otherSubtree: 422 },
    caller: ({ api }) => api.as('admin'),
    input: (_, caller) => caller.call(settingsApi.password),
  }),
  sample(settingsApi.regional, { scope: 'none' }),
  sample(settingsApi.saveRegional, { scope: 'none', input: () => ({ time_zone: 'Asia/Singapore' }) }),
  sample(settingsApi.mail, { scope: 'none' }),
  sample(settingsApi.saveMail, { scope: 'none', input: (_, caller) => caller.call(settingsApi.mail) }),
];
