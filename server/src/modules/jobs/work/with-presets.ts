import { refuse } from '../../../platform';

/** The presets that were ticked lead the words. */
export function withPresets(offered: string[], presets: string[], description: string | null): string | null {
  if (presets.some((preset) => !offered.includes(preset)))
    refuse("Choose only from the rate's preset actions", 'preset_actions');
  return [...presets, description].filter(Boolean).join('\n') || null;
}
