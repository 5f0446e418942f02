const STAFF_PAGES = {
  'mfe-contracts': '/v2/contract-client',
  'mfe-orders-jobs': '/v2/orders/all',
  'mfe-finance': '/v2/ap-invoice',
  'mfe-cases': '/v2/case',
  'mfe-admin': '/settings/users',
};

function signIn(account: string): void {
  cy.visit('/#/login');
  cy.get('input[type=email]').type(`${account}@precinct.test`);
  cy.get('input[type=password]').type('precinct-demo{enter}');
  cy.location('hash').should('include', '/dashboard');
}

function open(remote: string, path: string): void {
  cy.visit(`/#${path}`);
  cy.get(`[data-remote="${remote}"][data-page-state="ready"] h1`).should('be.visible');
}

describe('the portal', () => {
  it('opens a page of each staff remote', () => {
    signIn('admin');
    for (const [remote, path] of Object.entries(STAFF_PAGES)) open(remote, path);
  });

  it('opens the supplier portal', () => {
    signIn('supplier');
    open('mfe-supplier-portal', '/supplier-portal/orders');
  });
});
