export interface Measurement {
  name: string;
  value: number;
  limit: number;
  unit: 'KB' | 's';
}
