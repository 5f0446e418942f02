const WEIGHTS = ['orders', 'jobs', 'issues', 'rc', 'sm'].map((source) => `${source}_weight`);

export const assessments = /* sql */ `
create table assessment_schemes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  supplier_contract_id int not null constraint assessment_schemes_key unique,
  ${WEIGHTS.map((name) => `${name} int not null,`).join('\n')}
  pass_score numeric(5, 2) not null,
  percent_per_point numeric(5, 2) not null,
  max_percent numeric(5, 2) not null,
  check (${WEIGHTS.join(' + ')} = 100),
  foreign key (supplier_contract_id, contract_id) references supplier_contracts (id, contract_id)
);
comment on table assessment_schemes is 'assessment schemes';

create table contract_sums (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  scheme_id int not null references assessment_schemes on delete cascade,
  property_id int not null,
  monthly_sum numeric(14, 2) not null check (monthly_sum >= 0),
  unique (scheme_id, property_id),
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
comment on table contract_sums is 'assessment schemes';

create table maintenance_weights (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  scheme_id int not null references assessment_schemes on delete cascade,
  maintenance_id int not null references programmes on delete cascade,
  weight int not null check (weight >= 0),
  constraint maintenance_weights_key unique (scheme_id, maintenance_id)
);

create table deduction_rates (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  scheme_id int not null references assessment_schemes on delete cascade,
  description words not null,
  unit words not null,
  rates numeric(14, 2) not null check (rates > 0)
);
create unique index deduction_rates_key on deduction_rates (scheme_id, lower(description));

create table assessments (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  scheme_id int not null references assessment_schemes,
  month date not null check (extract(day from month) = 1),
  status text not null default 'Open' check (status in ('Open', 'Final')),
  -- The rest is set by the final report.
  ${WEIGHTS.map((name) => `${name} int,`).join('\n')}
  pass_score numeric(5, 2),
  percent_per_point numeric(5, 2),
  max_percent numeric(5, 2),
  score numeric(5, 2),
  total_deduction numeric(14, 2),
  finalised_by int references users,
  finalised_at timestamptz,
  rate_damages_id int references damages,
  unique (scheme_id, month)
);
comment on table assessments is 'performance assessments';
alter table damages add foreign key (assessment_id) references assessments;

create table assessed_properties (
  id int generated always as identity primary key,
  version int not null default 1,
  assessment_id int not null references assessments on delete cascade,
  property_id int not null references properties,
  feedback_from_rc numeric(5, 2) check (feedback_from_rc between 0 and 100),
  feedback_from_sm numeric(5, 2) check (feedback_from_sm between 0 and 100),
  remarks words,
  adjustment numeric(5, 2) not null default 0,
  adjustment_reason words,
  -- Set by the final report.
  monthly_sum numeric(14, 2),
  unique (assessment_id, property_id),
  check (adjustment = 0 or adjustment_reason is not null)
);
comment on table assessed_properties is 'performance assessments';

create table excuses (
  id int generated always as identity primary key,
  version int not null default 1,
  assessment_id int not null references assessments on delete cascade,
  source text not null check (source in ('orders', 'jobs', 'issues')),
  record_id int not null,
  reason words not null,
  unique (assessment_id, source, record_id)
);

-- The orders, jobs and issues as the final report found them.
create table assessed_items (
  assessment_id int not null references assessments on delete cascade,
  source text not null,
  id int not null,
  number words not null,
  property_id int not null,
  description words not null,
  due_date date not null,
  done_date date,
  weight int not null,
  outcome text not null check (outcome in ('Met', 'Missed', 'Excused', 'Deducted')),
  excuse words,
  primary key (assessment_id, source, id)
);

create table deductions (
  id int generated always as identity primary key,
  version int not null default 1,
  assessment_id int not null references assessments on delete cascade,
  property_id int not null references properties,
  rates_of_deduction_setting_id int not null references deduction_rates,
  description words not null,
  unit words not null,
  quantity numeric(12, 3) not null check (quantity > 0),
  rates numeric(14, 2) not null,
  total numeric(14, 2) not null check (total = round(quantity * rates, 2)),
  remarks words,
  user_id int not null references users
);
create index on deductions (assessment_id);
comment on table deductions is 'performance assessments';
`;
