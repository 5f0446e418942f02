import { sumMoney } from '@precinct/shared-api';

const FATES = ['Accepted', 'Rejected', 'Pending', 'Stopped'] as const;

type Answer = { fate: (typeof FATES)[number]; code?: string };

/** The result that the bank would send for a payment file. A payment that is not named, by its voucher's number, is accepted. */
export function resultFileFor(paymentFile: string, answers: Record<string, Answer> = {}): File {
  const [header = '', ...details] = paymentFile.split('\r\n').filter((record) => /^[12]/.test(record));
  const payments = details.map((record) => {
    const { fate, code = '' } = answers[record.slice(207, 242).trim()] ?? { fate: 'Accepted' };
    return {
      fate,
      cents: BigInt(record.slice(189, 207)),
      record: `${record.slice(0, 577)}${code.padEnd(4)}${FATES.indexOf(fate)}`,
    };
  });
  const sums = [payments, ...FATES.map((fate) => payments.filter((payment) => payment.fate === fate))].map(
    (group) =>
      String(group.reduce((sum, { cents }) => sum + cents, 0n)).padStart(18, '0') +
      String(group.length).padStart(7, '0'),
  );
  const records = [`1${header.slice(11)}`, ...payments.map(({ record }) => record), `9${sums.join('')}`];
  return new File(
    [records.map((record) => `${record.padEnd(615)}\r\n`).join('')],
    `UGBO${header.slice(5, 11)}O.txt`,
  );
}

export interface StatementEntry {
  date: string;
  /** Negative when it leaves the account. */
  amount: string;
  text: string;
  party?: string;
}

const amountXml = (amount: string): string =>
  `<Amt Ccy="SGD">${amount.replace('-', '')}</Amt><CdtDbtInd>${amount.startsWith('-') ? 'DBIT' : 'CRDT'}</CdtDbtInd>`;

/** A camt.053.001.02 statement. Its words must need no escaping. */
export function statementFile(
  account: string,
  id: string,
  date: string,
  opening: string,
  entries: StatementEntry[],
): File {
  const balance = (code: string, amount: string): string =>
    `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${amountXml(amount)}<Dt><Dt>${date}</Dt></Dt></Bal>`;
  const lines = entries.map(({ date: booked, amount, text, party = 'UOB' }) => {
    const side = amount.startsWith('-') ? 'Cdtr' : 'Dbtr';
    const reference = `${booked}/${text}`.replace(/\W/g, '').slice(0, 35);
    return `<Ntry>${amountXml(amount)}<Sts>BOOK</Sts><BookgDt><Dt>${booked}</Dt></BookgDt><AcctSvcrRef>${reference}</AcctSvcrRef><BkTxCd/>
      <NtryDtls><TxDtls><RltdPties><${side}><Nm>${party}</Nm></${side}></RltdPties><RmtInf><Ustrd>${text}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>`;
  });
  const created = `<CreDtTm>${date}T23:00:00</CreDtTm>`;
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
    <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><GrpHdr><MsgId>${id}</MsgId>${created}</GrpHdr>
    <Stmt><Id>${id}</Id>${created}<Acct><Id><Othr><Id>${account}</Id></Othr></Id></Acct>
    ${balance('OPBD', opening)}${balance('CLBD', sumMoney([opening, ...entries.map(({ amount }) => amount)]))}${lines.join('')}</Stmt></BkToCstmrStmt></Document>`;
  return new File([xml], `${id}.xml`);
}
