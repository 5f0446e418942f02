import { removeStore, templateStore } from './stores';

export default function removeTemplate() {
  return removeStore(templateStore());
}
