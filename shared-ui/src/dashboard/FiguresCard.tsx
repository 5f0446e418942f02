import './dashboard.css';
import type { Filter, ListEndpoint, Row } from '@precinct/shared-api';
import { useApi } from '@precinct/shared-auth';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useContractFilter } from '../list/use-contract-filter';
import { listAddress } from '../list/view/view-address';
import { Loaded } from '../page/Loaded';
import { Section } from '../page/Section';

const NEXT_UP = 4;

export interface Figure<Item> {
  label: string;
  filter: Filter<keyof Item & string>;
  /** What makes a row the oldest, if not the order in which they were added. */
  oldestBy?: keyof Item & string;
}

interface FiguresCardProps<Item extends Row> {
  title: string;
  list: ListEndpoint<Item>;
  /** The address of the page that shows this list. */
  page: string;
  /** The first is what most needs this user: its oldest rows are listed beneath. */
  figures: [Figure<NoInfer<Item>>, ...Figure<NoInfer<Item>>[]];
  /** Figures that count other lists. */
  others?: { label: string; filter: Filter; list: ListEndpoint; page: string }[];
  line: (row: NoInfer<Item>) => { to: string; name: string; text: string; end?: ReactNode };
}

function useFigure<Item extends Row>(
  list: ListEndpoint<Item>,
  { filter, oldestBy }: Figure<Item>,
): ReturnType<typeof useApi<ListEndpoint<Item>>> {
  return useApi(list, {
    filter: { ...filter, ...useContractFilter(list, {}) },
    limit: NEXT_UP,
    sortColumn: oldestBy ?? 'id',
    sortDirection: 'asc',
  });
}

function FigureLink<Item extends Row>({
  list,
  page,
  figure,
}: {
  list: ListEndpoint<Item>;
  page: string;
  figure: Figure<Item>;
}): ReactElement {
  const { data } = useFigure(list, figure);
  return (
    <Link className="figure" to={listAddress(page, figure.filter)}>
      <strong className="figures">{data?.total.toLocaleString('en') ?? '–'}</strong> {figure.label}
    </Link>
  );
}

/** A dashboard card. Each figure is the total of the very list that it opens, so the two cannot disagree. */
export function FiguresCard<Item extends Row>({
  title,
  list,
  page,
  figures,
  others = [],
  line,
}: FiguresCardProps<Item>): ReactElement {
  const [first] = figures;
  const oldest = useFigure(list, first);
  return (
    <Section title={title}>
      <div className="figure-row">
        {figures.map((figure) => (
          <FigureLink key={figure.label} list={list} page={page} figure={figure} />
        ))}
        {others.map((other) => (
          <FigureLink key={other.label} list={other.list} page={other.page} figure={other as Figure<Row>} />
        ))}
      </div>
      <div className="next-up">
        <Loaded query={oldest}>
          {({ items }) => (
            <>
              <h3>{items.length > 0 ? `${first.label}, oldest first` : 'Nothing is waiting for you here'}</h3>
              <ul>
                {items.map(line).map(({ to, name, text, end }) => (
                  <li key={`${to} ${name}`} className="figures">
                    <Link to={to}>{name}</Link>
                    <span title={text}>{text}</span>
                    <span className="soft">{end}</span>
                  </li>
                ))}
              </ul>
            </>
          )}
        </Loaded>
      </div>
    </Section>
  );
}
