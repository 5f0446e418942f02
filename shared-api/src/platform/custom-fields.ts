/** What a field that users define can hold. */
export const customFieldKinds = ['Text', 'Number', 'Date', 'Yes/No', 'Choice'] as const;
export type CustomFieldKind = (typeof customFieldKinds)[number];
