/** Whether a route applies is known only to the server, so both outcomes are told. */
export const submitOutcome = (isEmergency: boolean): string =>
  isEmergency
    ? 'Submitting issues it to the supplier at once. If the contract has an approval route, it must still be approved before it is invoiced.'
    : 'Submitting sends it to its approvers, if the contract has an approval route. Otherwise it is issued to the supplier at once.';
