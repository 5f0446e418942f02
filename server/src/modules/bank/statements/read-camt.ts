import { field, formatMoney, negateMoney, sumMoney } from '@precinct/shared-api';
import { elementsAt, refuse, textAt, type XmlElement } from '../../../platform';

export interface StatementLine {
  bank_reference: string | null;
  booking_date: string;
  amount: string;
  counterparty: string | null;
  reference: string | null;
  text: string | null;
}

export interface Statement {
  statement_number: string;
  account: string;
  closing_date: string;
  opening_balance: string | null;
  closing_balance: string | null;
  lines: StatementLine[];
}

const CURRENCY = 'SGD';

const words = (parts: (string | undefined)[], length: number): string | null =>
  [...[...new Set(parts.filter((part) => part && part !== 'NOTPROVIDED'))].join(' · ')]
    .slice(0, length)
    .join('') || null;

function dateAt(element: XmlElement, ...paths: string[]): string | undefined {
  const written = textAt(element, ...paths)?.slice(0, 10);
  if (written !== undefined && !field.date.safeParse(written).success)
    refuse(`"${written}" is not a date`, 'file');
  return written;
}

/** Amounts have no sign of their own. */
function signedAmount(written: string | undefined, side: string | undefined): string {
  if (!written || !/^\d{1,12}(\.\d{0,2}0{0,3})?$/.test(written))
    refuse(`"${written?.slice(0, 30) ?? ''}" is not an amount in cents`, 'file');
  if (side !== 'CRDT' && side !== 'DBIT')
    refuse('An amount is marked as neither a credit nor a debit', 'file');
  const amount = sumMoney([written.replace(/\.$/, '')]);
  return side === 'DBIT' ? negateMoney(amount) : amount;
}

function amountOf(element: XmlElement): string {
  const currency = textAt(element, 'Amt/@Ccy');
  if (currency !== CURRENCY)
    refuse(
      `The statement has amounts in ${currency?.slice(0, 3) ?? 'no currency'}. Only ${CURRENCY} is read`,
      'file',
    );
  return signedAmount(textAt(element, 'Amt'), textAt(element, 'CdtDbtInd'));
}

/** An entry whose transactions' amounts add up to it gives a line for each. */
function linesOf(entry: XmlElement, closingDate: string): StatementLine[] {
  const [amount, side] = [amountOf(entry), textAt(entry, 'CdtDbtInd')];
  const party = `RltdPties/${side === 'DBIT' ? 'Cdtr' : 'Dbtr'}`;
  const lineOf = (details: XmlElement[], part: string, suffix = ''): StatementLine => {
    const all = (...paths: string[]): (string | undefined)[] =>
      details.flatMap((one) => paths.map((path) => textAt(one, path)));
    const remittance = details.flatMap((one) =>
      elementsAt(one, 'RmtInf/Ustrd').map((line) => textAt({ line: [line] }, 'line')),
    );
    const reference = textAt(entry, 'AcctSvcrRef');
    return {
      bank_reference: reference ? `${reference.slice(0, 100)}${suffix}` : null,
      booking_date: dateAt(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm') ?? closingDate,
      amount: part,
      counterparty: words(all(`${party}/Nm`, `${party}/Pty/Nm`), 200),
      reference: words(
        [
          ...all('Refs/EndToEndId', 'Refs/ChqNb', 'RmtInf/Strd/CdtrRefInf/Ref'),
          ...(suffix ? [] : [textAt(entry, 'NtryDtls/Btch/PmtInfId')]),
        ],
        200,
      ),
      text: words([...remittance, ...all('AddtlTxInf'), textAt(entry, 'AddtlNtryInf')], 1000),
    };
  };

  const details = elementsAt(entry, 'NtryDtls/TxDtls');
  const written = details.map((one) => textAt(one, 'Amt', 'AmtDtls/TxAmt/Amt', 'AmtDtls/InstdAmt/Amt'));
  if (details.length < 2 || written.includes(undefined)) return [lineOf(details, amount)];
  const parts = details.map((one, at) =>
    lineOf([one], signedAmount(written[at], textAt(one, 'CdtDbtInd') ?? side), `/${at + 1}`),
  );
  return sumMoney(parts.map((part) => part.amount)) === amount ? parts : [lineOf(details, amount)];
}

function readStatement(statement: XmlElement): Statement {
  const statement_number = textAt(statement, 'Id')?.slice(0, 100) ?? refuse('A statement has no id', 'file');
  const balance = (code: string): XmlElement | undefined =>
    elementsAt(statement, 'Bal').find((one) => textAt(one, 'Tp/CdOrPrtry/Cd') === code);
  const [opening, closing] = [balance('OPBD') ?? balance('PRCD'), balance('CLBD')];
  const closing_date =
    (closing && dateAt(closing, 'Dt/Dt', 'Dt/DtTm')) ??
    dateAt(statement, 'FrToDt/ToDtTm', 'CreDtTm') ??
    refuse(`Statement ${statement_number} has no date`, 'file');
  const [opening_balance, closing_balance] = [
    opening ? amountOf(opening) : null,
    closing ? amountOf(closing) : null,
  ];
  const lines = elementsAt(statement, 'Ntry')
    .filter((entry) => textAt(entry, 'Sts/Cd', 'Sts') === 'BOOK')
    .flatMap((entry) => linesOf(entry, closing_date));

  const reached = opening_balance && sumMoney([opening_balance, ...lines.map(({ amount }) => amount)]);
  if (reached && closing_balance && reached !== closing_balance)
    refuse(
      `The entries of statement ${statement_number} lead to ${formatMoney(reached)}, but it closes at ${formatMoney(closing_balance)}`,
      'file',
    );
  const account = textAt(statement, 'Acct/Id/Othr/Id', 'Acct/Id/IBAN')?.replace(/[\s-]/g, '') ?? '';
  return { statement_number, account, closing_date, opening_balance, closing_balance, lines };
}

/** The booked entries of a camt.053 document, in its versions 02 to 08. */
export function readCamt(document: XmlElement): Statement[] {
  const statements = elementsAt(document, 'Document/BkToCstmrStmt/Stmt');
  return statements.length > 0
    ? statements.map(readStatement)
    : refuse('This is not a camt.053 bank statement', 'file');
}
