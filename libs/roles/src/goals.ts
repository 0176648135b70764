/** What is reported to web analytics: a goal's identifier and nothing else, when one of these API calls succeeds. */
export const GOALS = {
  registration: { title: 'Кабинет создан', calls: ['approveRegistration'] },
  sign_in: { title: 'Вход в кабинет', calls: ['signIn', 'signInByLink'] },
  enquiry: { title: 'Вопрос об обучении', calls: ['sendTrainingEnquiry'] },
  programme: { title: 'Запрошена программа курса', calls: ['requestProgramme'] },
  callback: { title: 'Заказан звонок', calls: ['requestCallback', 'requestBidCallback'] },
  bid_started: { title: 'Заявка начата', calls: ['createBid', 'repeatBid'] },
  bid_placed: { title: 'Заявка оформлена', calls: ['registerBid'] },
  tariff_requested: { title: 'Запрошен тариф', calls: ['requestTariff'] },
  test_started: { title: 'Тест начат', calls: ['startAttempt'] },
};
