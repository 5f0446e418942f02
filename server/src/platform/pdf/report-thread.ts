import { parentPort, workerData } from 'node:worker_threads';
import { layOutReport, type Report } from './lay-out-report';

void layOutReport(workerData as Report).then((pdf) => parentPort?.postMessage(pdf));
