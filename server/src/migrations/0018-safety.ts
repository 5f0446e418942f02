export const safety = /* sql */ `
create table safety_inspections (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null,
  equipment_id int references equipment,
  supplier_id int references organizations,
  checklist_template_id int references checklist_templates on delete set null,
  checklist_id int not null references checklist_copies,
  job_number words not null unique,
  status text not null check (status in ('Draft', 'Submitted', 'Acknowledged')),
  inspection_date date not null,
  project_name words,
  project_manager words,
  score numeric(5, 2),
  submitted_by_id int references users,
  submitted_at timestamptz,
  acknowledged_by_id int references users,
  acknowledged_at timestamptz,
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create index on safety_inspections (contract_id, inspection_date);
create index on safety_inspections (property_id);

create table safety_findings (
  id int generated always as identity primary key,
  version int not null default 1,
  safety_job_id int not null references safety_inspections on delete cascade,
  -- It holds the finding's words and photos.
  remark_id int not null unique references remarks on delete cascade,
  risk_level text not null check (risk_level in ('High', 'Medium', 'Low')),
  infringement_information words,
  corrective_action words,
  preventive_action words,
  responsible_person_by_id int references users
);
create index on safety_findings (safety_job_id);

alter table issues add foreign key (safety_job_id) references safety_inspections;
create index on issues (safety_job_id) where safety_job_id is not null;
`;
