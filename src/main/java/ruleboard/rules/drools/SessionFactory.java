package ruleboard.rules.drools;

import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.core.common.IdentityObjectStore;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ThreadSafeOption;

/** Makes Drools sessions that are tuned for one thread and a handful of facts. */
final class SessionFactory {
  private SessionFactory() {}

  static StatefulKnowledgeSessionImpl newSession(KieBase base) {
    KieSessionConfiguration options = RuleBaseFactory.newKnowledgeSessionConfiguration();
    options.setOption(ThreadSafeOption.NO);
    StatefulKnowledgeSessionImpl session =
        (StatefulKnowledgeSessionImpl) base.newKieSession(options, null);
    // The usual store sorts facts by class, anew after each reset. The option that picks the plain
    // one (an immutable base) also makes Drools drop facts that no rule matches, such as questions.
    try {
      FieldUtils.writeField(
          session.getDefaultEntryPoint(), "objectStore", new IdentityObjectStore(), true);
    } catch (IllegalAccessException error) {
      throw new LinkageError("this version of Drools has other fields", error);
    }
    return session;
  }
}
