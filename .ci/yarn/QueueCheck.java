import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.yarn.api.records.*;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.api.protocolrecords.RegisterNodeManagerRequest;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.ContainerUpdates;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.ResourceScheduler;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.event.NodeUpdateSchedulerEvent;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler;
import org.splitlab.formats.files.BalancedCombineInputFormat;

/**
 * Holds combine-balanced's slots to the number of containers that a real ResourceManager grants. Its nodes are only
 * registered, so no container starts.
 */
public class QueueCheck implements AutoCloseable {
    private static final String CAPACITY = """
            root.queues=default,etl,teams,users,open
            root.default.capacity=10
            root.etl.capacity=50
            root.etl.maximum-capacity=80
            root.etl.queues=night,day,rush
            root.etl.night.capacity=60
            root.etl.day.capacity=30
            root.etl.day.user-limit-factor=2
            root.etl.rush.capacity=10
            root.etl.rush.maximum-capacity=50
            root.etl.rush.user-limit-factor=100
            root.teams.capacity=20
            root.teams.auto-create-child-queue.enabled=true
            root.teams.leaf-queue-template.capacity=25
            root.users.capacity=10
            root.users.maximum-capacity=30
            root.users.auto-queue-creation-v2.enabled=true
            root.open.capacity=10
            root.open.user-limit-factor=-1
            queue-mappings=u:%user:root.teams.%user
            schedule-asynchronously.enable=false
            """.replaceAll("(?m)^(?=.)", "yarn.scheduler.capacity.");
    private static final String FAIR = """
            <allocations>
              <queue name="etl">
                <maxResources>40960 mb, 100 vcores</maxResources>
                <queue name="night"/>
                <queue name="day"><maxResources>10240 mb, 100 vcores</maxResources></queue>
              </queue>
            </allocations>
            """;
    private static int wrong;

    private final Configuration conf = new YarnConfiguration();
    private final List<NodeId> nodes = new ArrayList<>();
    private final YarnClient client = YarnClient.createYarnClient();
    private final ResourceManager manager = new ResourceManager() {
        @Override
        protected void startWepApp() {}
    };

    public static void main(String[] args) throws Exception {
        String dominant = "yarn.scheduler.capacity.resource-calculator="
                + "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator";
        for (String calculator : List.of("", dominant)) {
            try (QueueCheck capacity = new QueueCheck(CAPACITY + calculator)) {
                for (String queue : List.of("night", "root.etl.day", "rush", "open", "default", "root.users.new")) {
                    capacity.check(queue, 1024, 1);
                    capacity.check(queue, 2500, 2);
                }
            }
        }
        Path allocations = Files.writeString(Path.of(args[0], "fair-scheduler.xml"), FAIR);
        try (QueueCheck fair = new QueueCheck("""
                yarn.resourcemanager.scheduler.class=org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler
                yarn.scheduler.increment-allocation-mb=512
                yarn.scheduler.fair.allocation.file=""" + allocations)) {
            for (String queue : List.of("etl.night", "root.etl.day", "etl.new", "default")) {
                fair.check(queue, 1024, 1);
                fair.check(queue, 2100, 2);
            }
        }
        System.exit(wrong == 0 ? 0 : 1);
    }

    private QueueCheck(String settings) throws Exception {
        for (String line : settings.lines().toList()) {
            conf.set(line.split("=")[0], line.split("=")[1]);
        }
        for (String service : List.of("", "scheduler.", "resource-tracker.", "admin.")) {
            conf.set("yarn.resourcemanager." + service + "address", "127.0.0.1:0");
        }
        conf.set("yarn.resourcemanager.hostname", "127.0.0.1");
        conf.set("mapreduce.framework.name", "yarn");
        manager.init(conf);
        manager.start();
        conf.setSocketAddr(YarnConfiguration.RM_ADDRESS, manager.getClientRMService().getBindAddress());
        for (int i = 0; i < 10; i++) {
            nodes.add(NodeId.newInstance("127.0.0.1", i + 1));
            Resource size = i < 4 ? Resource.newInstance(32768, 16) : Resource.newInstance(11264, 6);
            manager.getResourceTrackerService()
                    .registerNodeManager(
                            RegisterNodeManagerRequest.newInstance(nodes.get(i), 0, size, "3", List.of(), List.of()));
        }
        client.init(conf);
        client.start();
        await(() -> scheduler().getNumClusterNodes() == nodes.size());
    }

    /** The plan is made before the queue is used, and again while the job fills it. */
    private void check(String queue, int memory, int vcores) throws Exception {
        Job job = Job.getInstance(conf);
        job.getConfiguration().set("mapreduce.job.queuename", queue);
        job.getConfiguration().setInt("mapreduce.map.memory.mb", memory);
        job.getConfiguration().setInt("mapreduce.map.cpu.vcores", vcores);
        int before = slots(job);

        ApplicationSubmissionContext application = client.createApplication().getApplicationSubmissionContext();
        application.setQueue(queue);
        application.setUnmanagedAM(true);
        application.setAMContainerSpec(ContainerLaunchContext.newInstance(null, null, null, null, null, null));
        ApplicationAttemptId attempt = ApplicationAttemptId.newInstance(client.submitApplication(application), 1);
        await(() -> scheduler().getSchedulerAppInfo(attempt) != null);
        int masters = grant(attempt, 0, Resource.newInstance(1536, 1), 1);
        int maps = grant(attempt, 20, Resource.newInstance(memory, vcores), 1000) - masters;
        int during = slots(job);
        client.killApplication(attempt.getApplicationId());
        await(() -> scheduler().getRootQueueMetrics().getAllocatedContainers() == 0);

        boolean right = before == maps && during == maps;
        wrong += right ? 0 : 1;
        System.out.printf(
                "%s %s, queue %s, %d MiB and %d vcores: %d granted, %d and %d planned%n",
                right ? "ok" : "WRONG", scheduler().getClass().getSimpleName(), queue, memory, vcores, maps, before, during);
    }

    private static int slots(Job job) throws Exception {
        return new BalancedCombineInputFormat().plan(job, List.of()).count().slots();
    }

    /** Asks for containers, and offers each node to the scheduler until it grants no more. Returns all that are held. */
    private int grant(ApplicationAttemptId attempt, int priority, Resource size, int count) {
        ResourceRequest request = ResourceRequest.newInstance(Priority.newInstance(priority), ResourceRequest.ANY, size, count);
        request.setNodeLabelExpression("");
        scheduler().allocate(attempt, new ArrayList<>(List.of(request)), null, List.of(), null, null, new ContainerUpdates());
        if (scheduler() instanceof FairScheduler fair) {
            fair.update();
        }
        for (int round = 0; round < 40; round++) {
            for (NodeId node : nodes) {
                scheduler().handle(new NodeUpdateSchedulerEvent(manager.getRMContext().getRMNodes().get(node)));
            }
        }
        return scheduler().getSchedulerAppInfo(attempt).getLiveContainers().size();
    }

    private ResourceScheduler scheduler() {
        return manager.getResourceScheduler();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            if (tries == 3000) {
                throw new IllegalStateException("The ResourceManager is stuck.");
            }
            Thread.sleep(20);
        }
    }

    @Override
    public void close() {
        client.stop();
        manager.stop();
    }
}
