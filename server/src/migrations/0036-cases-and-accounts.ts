export const casesAndAccounts = /* sql */ `
alter table cases alter priority_name type words;
alter table orders alter priority type words;
alter table feedback_natures alter priority_name type words;
alter table hot_buttons alter priority_name type words;

alter table default_columns add shown words, add widths words;
update default_columns set (shown, widths) = (
  select string_agg(label ->> 'label', ', ' order by place),
    string_agg((label ->> 'label') || ' ' || (field ->> 'width') || ' px', ', ' order by place)
  from jsonb_array_elements_text(settings::jsonb -> 'show') with ordinality as showing(key, place)
  join jsonb_array_elements(labels) label on label ->> 'key' = key
  left join jsonb_array_elements(settings::jsonb -> 'fields') field on field ->> 'key' = key
);

alter table addresses add street_no words, add street_name words, add unit_no words, add building_name words;

alter table activity_logs add email_id int references emails on delete set null;
create index on activity_logs (email_id) where email_id is not null;
update activity_logs log set email_id = emails.id from emails
where work_item_type = 'cases' and work_item_id = case_id and not is_manual and remark = body_preview
  and action in ('Mail from ' || from_address, 'Mail to ' || array_to_string(to_addresses, ', '));
`;
