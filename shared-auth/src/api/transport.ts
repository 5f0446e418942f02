import axios, { type AxiosRequestConfig, type AxiosResponse } from 'axios';
import { ApiFailure } from './api-failure';

export interface Question {
  title: string;
  lines: string[];
  /** The words of the button that goes ahead. */
  yes: string;
}

interface ApiSettings {
  apiUrl: string;
  authUrl: string;
  /** Shows a failure to the user. */
  showFailure: (message: string) => void;
  confirm: (question: Question) => Promise<boolean>;
}

export const apiSettings: ApiSettings = {
  apiUrl: '',
  authUrl: '',
  showFailure: () => undefined,
  confirm: () => Promise.resolve(false),
};

export function configureApi(settings: Partial<ApiSettings>): void {
  Object.assign(apiSettings, settings);
}

export const http = axios.create({ headers: { 'X-App': 'precinct-web' }, validateStatus: null });

/** One request. Any answer resolves; only an unreachable server rejects. */
export async function send(
  path: string,
  token: string | null,
  config: AxiosRequestConfig,
): Promise<AxiosResponse<unknown>> {
  const isAuth = path.startsWith('/auth/');
  try {
    return await http.request({
      ...config,
      url: (isAuth ? apiSettings.authUrl : apiSettings.apiUrl) + path,
      withCredentials: isAuth,
      headers: { ...config.headers, ...(token && { Authorization: `Bearer ${token}` }) },
    });
  } catch {
    throw new ApiFailure(0, 'The server cannot be reached. Check your connection and try again');
  }
}
