import ExcelJS from 'exceljs';

/** A made-up handover. Each sheet's lines are its rows, with bars between the cells. */
const SHEETS = {
  Contact: ['Email|Company', 'sales@fans.test|Breeze Fans'],
  Facility: ['Name', 'Annex'],
  Floor: ['Name', 'Level 1', 'Roof'],
  Space: ['Name|FloorName|Description', '101|Level 1|Kitchen', '102|Level 1|n/a', 'R1|Roof|Plant deck'],
  Type: [
    'Name|Category|Manufacturer|ModelNumber|WarrantyDurationParts|WarrantyDurationUnit',
    'Fan A|23-75 35 17: Fans|sales@fans.test|BF-2|2|Year',
    'Door|n/a|n/a|n/a|n/a|n/a',
  ],
  Component: [
    'Name|TypeName|Space|SerialNumber|InstallationDate|WarrantyStartDate',
    'Fan-1|Fan A|R1|S-77|2024-02-29T09:00:00|2024-02-29T09:00:00',
    'Door-1|Door|101, 102|n/a|n/a|1900-12-31T23:59:59',
  ],
  Job: [
    'Name|TypeName|Description|Duration|DurationUnit|Frequency|FrequencyUnit|TaskNumber',
    'Service|Fan A|Service the fan|1|hour|2|month|0',
    'Service|Fan A|Clean the blades|20|minute|n/a|n/a|1',
    'Service|Fan A|Check the belt|10|minute|n/a|n/a|B-4',
    'Ease|Door|Ease the hinges|5|minute|n/a|as required|1',
  ],
};

/** `more` adds rows to the sheets. */
export async function cobieFile(more: Partial<typeof SHEETS> = {}) {
  const workbook = new ExcelJS.Workbook();
  for (const [name, lines] of Object.entries(SHEETS))
    workbook
      .addWorksheet(name)
      .addRows([...lines, ...(more[name as 'Job'] ?? [])].map((line) => line.split('|')));
  return new File([await workbook.xlsx.writeBuffer()], 'annex.xlsx');
}
