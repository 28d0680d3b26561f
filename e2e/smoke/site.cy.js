const skipWelcome = {
  onBeforeLoad: (window) => window.localStorage.setItem('leadflow-intro-seen', 'true'),
};

describe('a deployed site', () => {
  it('is healthy, and serves the entry of every remote in its registry', () => {
    cy.request('/healthz').its('status').should('equal', 200);
    cy.request('/registry.json').then(({ body }) => {
      expect(body.remotes).not.to.have.length(0);
      for (const { entry, container } of body.remotes) {
        cy.request(entry).its('body').should('include', container);
      }
    });
  });

  it('sends the landing page as HTML, and opens the login dialog', () => {
    cy.request('/').its('body').should('include', '<h1');
    cy.visit('/', skipWelcome);
    cy.contains('button:visible', 'Iniciar Sesión').click();
    cy.get('input[type=password]').should('be.visible');
  });

  it('keeps a visitor out of the dashboard', () => {
    cy.visit('/dashboard/leads', skipWelcome);
    cy.location('pathname').should('equal', '/');
  });

  it('opens every section of the sidebar for a signed-in user', function () {
    const { email, password } = Cypress.env();
    if (!email || !password) this.skip();

    cy.visit('/', skipWelcome);
    cy.contains('button:visible', 'Iniciar Sesión').click();
    cy.get('[role=dialog] input[type=email]').type(email);
    cy.get('[role=dialog] input[type=password]').type(password, {
      log: false,
      parseSpecialCharSequences: false,
    });
    cy.get('[role=dialog] button[type=submit]').click();
    cy.location('pathname').should('equal', '/dashboard/');

    cy.get('nav a[href^="/dashboard/"]').each((link) => {
      cy.visit(link.attr('href'));
      cy.get('main h1').should('be.visible');
    });
  });
});
