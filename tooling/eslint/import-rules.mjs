import { dirname, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

/** A server module may import only those before it. To reach a later one, it publishes an event. */
const MODULE_ORDER = [
  'contracts',
  'notifications',
  'meters',
  'approvals',
  'orders',
  'checklists',
  'jobs',
  'lifts',
  'drones',
  'safety',
  'cases',
  'ledger',
  'finance',
  'budgets',
  'bank',
  'suppliers',
  'assessment',
  'admin',
];

/** The parts of shared-api that name no business area. */
const NEUTRAL_API = /^@precinct\/shared-api(\/(session|platform|federation))?$/;

const SHARED_ALLOWED = {
  'shared-api': [],
  'shared-auth': ['shared-api'],
  'shared-ui': ['shared-api', 'shared-auth'],
  server: ['shared-api'],
  tooling: ['shared-api'],
  e2e: ['shared-api', 'tooling', 'server'],
};

function packageFault(owner, name) {
  const isRemote = owner.startsWith('mfe-');
  const target = /^@precinct\/([^/]+)/.exec(name)?.[1];
  const allowed = SHARED_ALLOWED[owner] ?? ['shared-api', 'shared-auth', 'shared-ui'];
  if (target && !allowed.includes(target)) return `${owner} may not import ${target}`;
  if (['shared-ui', 'shared-auth'].includes(owner) && target === 'shared-api' && !NEUTRAL_API.test(name)) {
    return `${owner} knows no business area`;
  }
  if (name.startsWith('ag-grid') && owner !== 'shared-ui')
    return "Only shared-ui imports ag-grid: two copies break each other's styles";
  if (isRemote && /^(antd|@precinct\/shared-(ui|auth))\//.test(name))
    return 'A remote imports only the root of a shared package, or it bundles a second copy';
}

function serverFault(from, to, name) {
  const [layer, module] = from.slice(2);
  const [targetLayer, targetModule, ...inside] = to?.slice(2) ?? [];
  const isBusiness = targetLayer
    ? targetLayer !== 'platform'
    : name.startsWith('@precinct/') && !NEUTRAL_API.test(name);
  // Scope is made of contracts and properties, so the platform types their tables.
  if (layer === 'platform' && isBusiness && from.slice(3).join('/') !== 'access/tables.ts')
    return 'The platform knows no business area';
  if (layer !== 'modules' || !to || module === 'index.ts') return undefined;
  if (targetLayer === 'platform') return targetModule && 'Import the platform through its index';
  if (targetLayer !== 'modules') return `A module may not import ${targetLayer}`;
  if (targetModule === module) return undefined;
  if (inside.length > 0) return 'Import another module through its index';
  const rank = (one) => MODULE_ORDER.indexOf(one);
  return rank(targetModule) < 0 || rank(targetModule) > rank(module)
    ? `${module} may not depend on ${targetModule}: publish an event`
    : undefined;
}

function faultOf(file, name) {
  const from = relative(ROOT, file).split(sep);
  const to = name.startsWith('.') ? relative(ROOT, resolve(dirname(file), name)).split(sep) : undefined;
  if (from.length === 1) return undefined;
  if (to && to[0] !== from[0]) return 'Import another package by its name';
  const isTest = /\.test\.tsx?$/.test(file) || from.includes('testing');
  if (isTest && name.endsWith('/testing')) return undefined;
  return (
    (!to && packageFault(from[0], name)) || (from[0] === 'server' && !isTest && serverFault(from, to, name))
  );
}

const oneWayImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export const importRules = {
  plugins: { precinct: { rules: { 'one-way-imports': oneWayImports } } },
  rules: { 'precinct/one-way-imports': 'error' },
};
