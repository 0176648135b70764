import { isDone, NAVIGATION_REQUEST, requiredItems, type Launch, type Saved } from '@dopusk/scorm';
import { unsentSaves, type UnsentSaves } from './device-storage';
import { newEngine, offerApi } from './run-time';
import { Saver } from './saver';
import { explain, Refusal, type Store } from './server-store';
import { closeContent, showContent } from './stage';
import { drawContents, element, showNotice, showTrouble, toggleContents, type Item } from './view';

const NOT_SAVED = 'Нет связи с сервером. Результат хранится на этом устройстве и отправится сам, когда связь появится.';
const SUPERSEDED =
  'Этот раздел открыт в другом окне или на другом устройстве. Здесь прогресс больше не сохраняется: обновите страницу.';
const OUTCOMES: Partial<Record<Item['status'], string>> = {
  completed: 'Раздел пройден.',
  passed: 'Раздел сдан.',
  failed: 'Раздел не сдан. Его можно пройти ещё раз.',
};

const hasRoomForContents = () => matchMedia('(min-width: 1320px)').matches;

/** Opens a package's items one at a time, and sees that each is saved before the next. */
export class Player {
  private readonly listed: Item[];
  private readonly device: UnsentSaves;
  private current?: { item: Item; saver: Saver };
  /** What the learner goes back to, in the dative. */
  private readonly home: string;
  /** Moves are made one after another. */
  private moves = Promise.resolve();
  private isClosing = false;

  constructor(
    private readonly launch: Launch,
    private readonly store: Store,
  ) {
    this.listed = requiredItems(launch.items);
    this.device = unsentSaves(launch);
    this.home = (launch.enrollment_id ?? 0) < 0 ? 'инструктажу' : 'курсу';
  }

  async begin(): Promise<void> {
    document.title = element('title').textContent = this.launch.name;
    element('leave').textContent = `‹ К ${this.home}`;
    element('leave').hidden = window.top !== window;
    element('leave').onclick = () => this.move(() => this.leave());
    element('next').onclick = () => this.go(this.neighbour(1));
    element('menu').hidden = this.listed.length < 2;
    element('menu').onclick = () => toggleContents(Boolean(element('contents').hidden));
    toggleContents(this.listed.length > 1 && hasRoomForContents());

    // A phone may kill a hidden page without another word.
    document.addEventListener('visibilitychange', () => document.hidden && this.current?.saver.sendAndForget());
    addEventListener('pagehide', () => this.stop()?.sendAndForget());
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
    addEventListener('online', () => void this.current?.saver.flush());

    await this.sendLeftovers();
    this.go(this.listed.find(({ status }) => !isDone(status)) ?? this.listed[0]);
  }

  private async sendLeftovers(): Promise<void> {
    for (const save of this.device.list()) {
      const saved = await this.store.save(save).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
      this.device.forget(save);
      const item = this.launch.items.find(({ id }) => id === save.item);
      if (item && saved) item.status = saved.status;
    }
  }

  private move(step: () => Promise<void>): void {
    this.moves = this.moves
      .then(step)
      .catch((error: unknown) => showNotice(explain(error), { label: 'Повторить', act: () => this.move(step) }));
  }

  private go(item: Item | undefined): void {
    if (item) this.move(() => this.open(item));
  }

  private neighbour(step: 1 | -1): Item | undefined {
    const items = step === 1 ? this.launch.items : [...this.launch.items].reverse();
    return this.current && requiredItems(items.slice(items.indexOf(this.current.item) + 1))[0];
  }

  private stop(): Saver | undefined {
    this.isClosing = true;
    closeContent();
    this.isClosing = false;
    this.current?.saver.close({ finished: false });
    return this.current?.saver;
  }

  private async stopAndSave(): Promise<boolean> {
    const saver = this.stop();
    showNotice('Сохраняем…');
    return (await saver?.flush()) ?? true;
  }

  private async open(item: Item): Promise<void> {
    if (!hasRoomForContents()) toggleContents(false);
    if (!(await this.stopAndSave()) && this.current?.item === item) throw new Error('The last run is not saved');
    showNotice('Загружаем…');
    const engine = item.kind === 'sco' ? await newEngine(this.launch.version) : undefined;
    const run = await this.store.start(item.id);
    const saver = new Saver({ item: item.id, run: run.run }, this.store, this.device, {
      onSaved: (saved) => this.saved(item, saved),
      onFailure: (error) => showTrouble(error instanceof Refusal ? `Не сохранено. ${error.message}` : NOT_SAVED),
    });
    let request = '';
    Object.assign(window, { API: undefined, API_1484_11: undefined });
    if (engine)
      offerApi(engine, this.launch, item, run, {
        onValue(element, value) {
          if (element === NAVIGATION_REQUEST) request = value;
          saver.set(element, value);
        },
        onCommit: () => queueMicrotask(() => void saver.flush()),
        onFinish: () => {
          saver.close({ finished: true });
          // Content that is made to finish by another move has no say in what comes next.
          if (this.isClosing) return;
          this.move(async () => (this.current?.saver === saver ? this.afterFinish(item, request) : undefined));
        },
      });
    this.current = { item, saver };
    this.saved(item, { status: run.status, superseded: false });
    showNotice(null);
    showContent(item.title, item.href ?? '');
  }

  private async afterFinish(item: Item, request: string): Promise<void> {
    const target = /^\{target=(.+)\}(choice|jump)$/.exec(request)?.[1];
    const asked =
      { continue: this.neighbour(1), previous: this.neighbour(-1) }[request] ??
      this.launch.items.find(({ id, href }) => href && id === target);
    if (asked) return this.open(asked);
    const isSaved = await this.stopAndSave();
    const next = this.neighbour(1);
    const onward = next ? [{ label: `Дальше: ${next.title}`, act: () => this.go(next) }] : [];
    const back =
      window.top === window ? [{ label: `Вернуться к ${this.home}`, act: () => this.move(() => this.leave()) }] : [];
    const again = { label: 'Открыть снова', act: () => this.go(item) };
    const actions = item.status === 'failed' ? [again, ...onward, ...back] : [...onward, ...back, again];
    showNotice(
      isSaved ? (OUTCOMES[item.status] ?? 'Место сохранено. Продолжить можно в любое время.') : 'Раздел закрыт.',
      ...actions,
    );
  }

  private async leave(): Promise<void> {
    const exit = () => location.assign(this.launch.return_url);
    const isSaved = await this.stopAndSave();
    if (isSaved) {
      this.current = undefined;
      return exit();
    }
    showNotice(
      'Результат ещё не дошёл до сервера. Если выйти сейчас, он отправится, когда вы снова откроете модуль на этом устройстве.',
      { label: 'Отправить ещё раз', act: () => this.move(() => this.leave()) },
      { label: 'Всё равно выйти', act: exit },
    );
  }

  private saved(item: Item, { status, superseded }: Saved): void {
    item.status = status;
    showTrouble(superseded && this.current?.item === item ? SUPERSEDED : null);
    const shown = this.launch.items.filter(({ hidden }) => !hidden);
    drawContents(shown, this.current?.item, (chosen) => this.go(chosen));
    element('next').hidden = !this.neighbour(1);
  }
}
