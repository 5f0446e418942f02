import { loadDemoIntoEmptyStore } from '../demo/load-demo';
import { openPrecinct } from '../open-precinct';
import { configOf, NOW, templateStore } from './stores';

async function loadTemplate() {
  const precinct = await openPrecinct(configOf(templateStore()), () => new Date(NOW));
  await loadDemoIntoEmptyStore(precinct.newContext());
  await precinct.engine.upkeep();
  await precinct.close();
}

void loadTemplate();
